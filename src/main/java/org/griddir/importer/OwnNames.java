package org.griddir.importer;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.model.HostSet;
import org.griddir.service.Catalog;

/** Writes a host's own name as a reference where that makes hosts alike, as in {@code dfs.datanode.hostname}. */
final class OwnNames {
    private static final String REFERENCE = "${griddir.hostname}";

    private OwnNames() {}

    static Map<Source, Set<Item>> folded(List<Holdings> holdings) {
        Map<Item, Integer> uses = new HashMap<>();
        for (Holdings own : holdings) {
            own.items().forEach(item -> uses.merge(general(item, own.source().hosts()), 1, Integer::sum));
        }
        Map<Source, Set<Item>> items = new LinkedHashMap<>();
        for (Holdings own : holdings) {
            Set<Item> folded = new LinkedHashSet<>();
            for (Item item : own.items()) {
                Item general = general(item, own.source().hosts());
                folded.add(uses.getOrDefault(general, 0) > 1 ? general : item);
            }
            items.put(own.source(), folded);
        }
        return items;
    }

    // An address that a master publishes is for other hosts, to which the reference would mean another name.
    private static Item general(Item item, HostSet hosts) {
        if (hosts.size() != 1
                || !(item instanceof Item.Key key)
                || !key.value().contains(hosts.names().get(0))) {
            return item;
        }
        if (Catalog.daemons().stream().anyMatch(daemon -> daemon.published().matches(key.key()))) {
            return item;
        }
        String wholeName = "(?<![\\w.-])" + Pattern.quote(hosts.names().get(0)) + "(?![\\w-])";
        return new Item.Key(
                key.file(),
                key.key(),
                key.value().replaceAll(wholeName, Matcher.quoteReplacement(REFERENCE)),
                key.isFinal());
    }
}
