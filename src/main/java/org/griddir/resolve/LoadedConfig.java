package org.griddir.resolve;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import org.griddir.model.Bytes;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.Refresh;

/**
 * What one daemon read of its host's configuration.
 *
 * @param values under names such as {@code hdfs-site.xml:dfs.replication}, {@code $JAVA_HOME} and {@code dfs.exclude}
 * @param parts its {@linkplain Daemon#partsIn queues or data dirs}
 */
public record LoadedConfig(SortedMap<String, String> values, SortedSet<String> parts) {
    /** With a digest in place of each value, since some are secret. */
    public LoadedConfig digested() {
        SortedMap<String, String> digests = new TreeMap<>(values);
        Map<String, String> byValue = new HashMap<>();
        digests.replaceAll((name, value) ->
                byValue.computeIfAbsent(value, text -> Bytes.of(text).sha256()));
        return new LoadedConfig(digests, parts);
    }

    /** For a record that has only the digest of a whole file: with the other's keys of each file that is the same in both. */
    public LoadedConfig withKeysOfSameFiles(LoadedConfig other) {
        SortedMap<String, String> all = new TreeMap<>(values);
        other.values.forEach((name, value) -> {
            String file = name.split(":", 2)[0];
            if (values.containsKey(file) && values.get(file).equals(other.values.get(file))) {
                all.putIfAbsent(name, value);
            }
        });
        return new LoadedConfig(all, parts);
    }

    /** What it holds once a refresh has given it the named values of the other. */
    public LoadedConfig after(Refresh refresh, List<String> names, LoadedConfig other) {
        SortedMap<String, String> taken = new TreeMap<>(values);
        names.forEach(name -> taken.compute(name, (same, old) -> other.values.get(name)));
        return new LoadedConfig(taken, refresh.kind().changesParts() ? other.parts : parts);
    }
}
