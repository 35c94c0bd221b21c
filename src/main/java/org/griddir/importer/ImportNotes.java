package org.griddir.importer;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.griddir.model.HostSet;

/** Gathers notes, so that one which concerns many hosts is made once. */
final class ImportNotes {
    private final Map<ImportNote.Topic, Map<String, List<HostSet>>> byTopic = new EnumMap<>(ImportNote.Topic.class);

    void add(ImportNote.Topic topic, String text) {
        add(topic, text, HostSet.EMPTY);
    }

    void add(ImportNote.Topic topic, String text, HostSet hosts) {
        byTopic.computeIfAbsent(topic, first -> new LinkedHashMap<>())
                .computeIfAbsent(text, first -> new ArrayList<>())
                .add(hosts);
    }

    List<ImportNote> list(HostSet allHosts) {
        List<ImportNote> notes = new ArrayList<>();
        for (Map.Entry<ImportNote.Topic, Map<String, List<HostSet>>> topic : byTopic.entrySet()) {
            for (Map.Entry<String, List<HostSet>> note : topic.getValue().entrySet()) {
                HostSet hosts = HostSet.union(note.getValue());
                notes.add(
                        new ImportNote(topic.getKey(), note.getKey(), hosts.equals(allHosts) ? HostSet.EMPTY : hosts));
            }
        }
        return notes;
    }
}
