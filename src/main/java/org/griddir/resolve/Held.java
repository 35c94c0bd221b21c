package org.griddir.resolve;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.griddir.hadoop.Daemon;
import org.griddir.hadoop.HadoopVersion;
import org.griddir.hadoop.Keys;
import org.griddir.hadoop.Readers;
import org.griddir.hadoop.Refresh;
import org.griddir.hadoop.StorageKey;
import org.griddir.model.Bytes;
import org.griddir.model.ConfigFile;
import org.griddir.model.Variable;

/**
 * What one running daemon holds of its host's configuration. No other change matters to it.
 *
 * @param values under names such as {@code hdfs-site.xml:dfs.replication}, {@code $JAVA_HOME} and {@code dfs.exclude}
 * @param parts its queues or data dirs, which hold work or data and so cannot simply be dropped
 */
public record Held(SortedMap<String, String> values, SortedSet<String> parts) {
    private static final String POLICY_FILE = "hadoop-policy.xml";

    public static Held by(Daemon daemon, HostConfig config) {
        return by(daemon, config, name -> true);
    }

    /** With only those properties and files that the caller knows to matter. */
    public static Held by(Daemon daemon, HostConfig config, Predicate<String> wanted) {
        SortedMap<String, String> values = new TreeMap<>();
        for (Property property : config.properties().all()) {
            if (wanted.test(property.file() + ":" + property.key())
                    && Readers.readsKey(daemon, property.file(), Keys.spell(property.key(), HadoopVersion.THREE))) {
                values.put(
                        property.file() + ":" + property.key(),
                        (property.isFinal() ? "final " : "plain ")
                                + (property.isDecidedOnTheHost()
                                        ? property.origin().describe()
                                        : property.value()));
            }
        }
        for (Variable variable : config.variables()) {
            if (Readers.readsVariable(daemon, variable.name())) {
                values.merge("$" + variable.name(), variable.value(), (first, next) -> first + "\n" + next);
            }
        }
        filesOf(daemon, config)
                .filter(file -> wanted.test(file.name()))
                .forEach(file -> values.put(file.name(), file.content().sha256()));
        if (config.properties()
                .value(Refresh.AUTHORIZATION)
                .map(String::strip)
                .filter("true"::equalsIgnoreCase)
                .isEmpty()) {
            values.keySet().removeIf(name -> name.startsWith(POLICY_FILE));
        }
        return new Held(values, new TreeSet<>(partsOf(daemon, config)));
    }

    /** With a digest in place of each value, since some are secret. */
    public Held digested() {
        SortedMap<String, String> digests = new TreeMap<>(values);
        digests.replaceAll((name, value) -> Bytes.of(value).sha256());
        return new Held(digests, parts);
    }

    public List<String> differencesFrom(Held other) {
        return Stream.concat(values.keySet().stream(), other.values.keySet().stream())
                .filter(name -> !Objects.equals(values.get(name), other.values.get(name)))
                .distinct()
                .sorted()
                .toList();
    }

    /** What it holds once it has taken the named values of the other. */
    public Held taking(List<String> names, Held other) {
        SortedMap<String, String> taken = new TreeMap<>(values);
        names.forEach(name -> taken.compute(name, (same, old) -> other.values.get(name)));
        boolean takesParts = names.stream().anyMatch(name -> name.matches(".*\\.(queues|queue\\.names|data\\.dir)"));
        return new Held(taken, takesParts ? other.parts : parts);
    }

    static Set<String> hostListsOf(Daemon daemon, HostConfig config) {
        return HostLists.namedIn(
                config.properties(), role -> role == daemon.role() && daemon != Daemon.FAILOVER_CONTROLLER);
    }

    private static Stream<ConfigFile> filesOf(Daemon daemon, HostConfig config) {
        Set<String> anyones = HostLists.namedIn(config.properties(), role -> true);
        Set<String> own = hostListsOf(daemon, config);
        return config.files().stream()
                .filter(file -> anyones.contains(file.name())
                        ? own.contains(file.name())
                        : Readers.holdsFile(daemon, file.name()));
    }

    private static List<String> partsOf(Daemon daemon, HostConfig config) {
        if (daemon == Daemon.DATA_NODE) {
            String dirs = config.properties()
                    .effective(StorageKey.BLOCKS.key(config.version()), "")
                    .orElse("");
            return StorageKey.locations(dirs, config.version()).stream()
                    .map(StorageKey.Location::text)
                    .toList();
        }
        return daemon.role().isJobMaster() ? Queues.of(config) : List.of();
    }
}
