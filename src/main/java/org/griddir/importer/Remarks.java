package org.griddir.importer;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.griddir.model.HostSet;

/** Gathers remarks, so that one which concerns many hosts is made once. */
final class Remarks {
    private final Map<Remark.Topic, Map<String, List<HostSet>>> found = new EnumMap<>(Remark.Topic.class);

    void add(Remark.Topic topic, String text) {
        add(topic, text, HostSet.EMPTY);
    }

    void add(Remark.Topic topic, String text, HostSet hosts) {
        found.computeIfAbsent(topic, first -> new LinkedHashMap<>())
                .computeIfAbsent(text, first -> new ArrayList<>())
                .add(hosts);
    }

    List<Remark> list(HostSet everyone) {
        List<Remark> remarks = new ArrayList<>();
        found.forEach((topic, texts) -> texts.forEach((text, sets) -> {
            HostSet hosts = Source.hostsOf(sets.stream());
            remarks.add(new Remark(topic, text, hosts.equals(everyone) ? HostSet.EMPTY : hosts));
        }));
        return remarks;
    }
}
