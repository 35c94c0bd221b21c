package org.griddir.change;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** An item that a change adds, removes or alters. */
public record Difference(ConfigItem.Name name, Optional<ConfigItem> before, Optional<ConfigItem> after) {
    /** Sorted by name. */
    static List<Difference> between(List<ConfigItem> before, List<ConfigItem> after) {
        Map<ConfigItem.Name, ConfigItem> old = byName(before);
        Map<ConfigItem.Name, ConfigItem> now = byName(after);
        Set<ConfigItem.Name> names = new TreeSet<>(old.keySet());
        names.addAll(now.keySet());
        List<Difference> differences = new ArrayList<>();
        for (ConfigItem.Name name : names) {
            if (!Objects.equals(old.get(name), now.get(name))) {
                differences.add(
                        new Difference(name, Optional.ofNullable(old.get(name)), Optional.ofNullable(now.get(name))));
            }
        }
        return differences;
    }

    /** The old item and the new, as far as they exist. */
    public List<ConfigItem> items() {
        return Stream.concat(before.stream(), after.stream()).toList();
    }

    Difference withoutHost(String host) {
        return new Difference(
                name, before.map(item -> item.withoutHost(host)), after.map(item -> item.withoutHost(host)));
    }

    private static Map<ConfigItem.Name, ConfigItem> byName(List<ConfigItem> items) {
        Map<ConfigItem.Name, ConfigItem> byName = new HashMap<>();
        for (ConfigItem item : items) {
            byName.put(item.name(), item);
        }
        return byName;
    }
}
