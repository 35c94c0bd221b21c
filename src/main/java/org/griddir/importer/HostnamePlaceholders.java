package org.griddir.importer;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.model.HostSet;
import org.griddir.service.Catalog;
import org.griddir.spi.resolve.Placeholders;

/** Replaces a host's own name in its values with a placeholder, where that gives several hosts the same value. */
final class HostnamePlaceholders {
    private HostnamePlaceholders() {}

    static Map<SourceDir, Set<ImportedItem>> apply(Collection<DirSelection> selections) {
        Map<ImportedItem, Integer> uses = new HashMap<>();
        for (DirSelection selection : selections) {
            for (ImportedItem item : selection.items()) {
                uses.merge(generalized(item, selection.source().hosts()), 1, Integer::sum);
            }
        }
        Map<SourceDir, Set<ImportedItem>> itemsByDir = new LinkedHashMap<>();
        for (DirSelection selection : selections) {
            Set<ImportedItem> items = new LinkedHashSet<>();
            for (ImportedItem item : selection.items()) {
                ImportedItem general = generalized(item, selection.source().hosts());
                items.add(uses.getOrDefault(general, 0) > 1 ? general : item);
            }
            itemsByDir.put(selection.source(), items);
        }
        return itemsByDir;
    }

    private static ImportedItem generalized(ImportedItem item, HostSet hosts) {
        String host = hosts.names().get(0);
        if (hosts.size() != 1
                || !(item instanceof ImportedItem.KeyValue property)
                || !property.value().contains(host)) {
            return item;
        }
        // An address that a master publishes is for other hosts, where the placeholder would mean another name.
        if (Catalog.daemons().stream().anyMatch(daemon -> daemon.published().matches(property.key()))) {
            return item;
        }
        String wholeName = "(?<![\\w.-])" + Pattern.quote(host) + "(?![\\w-])";
        String value = property.value().replaceAll(wholeName, Matcher.quoteReplacement(Placeholders.HOSTNAME));
        return new ImportedItem.KeyValue(property.file(), property.key(), value, property.isFinal());
    }
}
