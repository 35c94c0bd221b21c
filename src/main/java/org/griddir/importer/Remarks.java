package org.griddir.importer;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.griddir.model.HostSet;

/** Gathers remarks, so that one which concerns many hosts is made once. */
final class Remarks {
    private final Map<ImportNote.Topic, Map<String, List<HostSet>>> found = new EnumMap<>(ImportNote.Topic.class);

    void add(ImportNote.Topic topic, String text) {
        add(topic, text, HostSet.EMPTY);
    }

    void add(ImportNote.Topic topic, String text, HostSet hosts) {
        found.computeIfAbsent(topic, first -> new LinkedHashMap<>())
                .computeIfAbsent(text, first -> new ArrayList<>())
                .add(hosts);
    }

    List<ImportNote> list(HostSet everyone) {
        List<ImportNote> remarks = new ArrayList<>();
        found.forEach((topic, texts) -> texts.forEach((text, sets) -> {
            HostSet hosts = Source.hostsOf(sets.stream());
            remarks.add(new ImportNote(topic, text, hosts.equals(everyone) ? HostSet.EMPTY : hosts));
        }));
        return remarks;
    }
}
