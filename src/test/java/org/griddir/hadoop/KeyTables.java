package org.griddir.hadoop;

import static java.util.Comparator.comparingInt;
import static org.griddir.model.HadoopVersion.ONE;
import static org.griddir.model.HadoopVersion.THREE;
import static org.griddir.model.HadoopVersion.TWO;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.griddir.model.HadoopVersion;

/** Works out the tables behind {@link Keys} from three releases. */
final class KeyTables {
    private static final String REWRITE = "# Do not edit. To rewrite: mvn test -Dtest=KeysIT -Dgriddir.update=true\n";

    // Where the jars mislead.
    private static final List<Correction> CORRECTIONS = List.of(
            new Correction(
                    "dfs.namenode.heartbeat.recheck-interval",
                    ONE,
                    "heartbeat.recheck.interval",
                    "1 has the new name only in a log message"),
            new Correction(
                    "mapreduce.input.fileinputformat.split.maxsize",
                    ONE,
                    "mapred.max.split.size",
                    "in 1 only CombineFileInputFormat reads the new name"),
            new Correction(
                    "mapreduce.input.lineinputformat.linespermap",
                    ONE,
                    "mapreduce.input.lineinputformat.linespermap",
                    "in 1 each MapReduce API reads its own name"),
            new Correction(
                    "mapreduce.tasktracker.taskmemorymanager.monitoringinterval",
                    ONE,
                    "mapred.tasktracker.taskmemorymanager.monitoring-interval",
                    "no later release lists this rename"),
            new Correction(
                    "dfs.encryption.key.provider.uri",
                    TWO,
                    "dfs.encryption.key.provider.uri",
                    "before 2.8 it and its successor are two keys"));

    /** Renamed after 2.7. Every release of Hadoop 2 reads these names, and only the later ones read their successors. */
    private static final List<String> RENAMED_WITHIN_TWO = List.of(
            "yarn.resourcemanager.system-metrics-publisher.enabled",
            "yarn.resourcemanager.zk-acl",
            "yarn.resourcemanager.zk-address",
            "yarn.resourcemanager.zk-auth",
            "yarn.resourcemanager.zk-num-retries",
            "yarn.resourcemanager.zk-retry-interval-ms",
            "yarn.resourcemanager.zk-timeout-ms");

    private record Correction(String key, HadoopVersion version, String spelling, String reason) {}

    private final Map<HadoopVersion, Release> releases;
    private final SortedMap<String, SortedSet<String>> families = new TreeMap<>();

    KeyTables(Map<HadoopVersion, Release> releases) {
        this.releases = releases;
        for (Release release : releases.values()) {
            release.deprecatedKeys().forEach(key -> join(key, release.successorOf(key)));
        }
        CORRECTIONS.forEach(correction -> join(correction.key(), correction.key()));
    }

    /** The text of each table, by file name. */
    SortedMap<String, String> files() {
        SortedMap<String, String> files = new TreeMap<>();
        files.put("spellings.tsv", spellings());
        releases.keySet().forEach(version -> files.put("keys-" + version.major() + ".tsv", keys(version)));
        return files;
    }

    /** Whether the tables keep a name that 2.10 deprecates, for the sake of earlier releases of Hadoop 2. */
    static boolean keepsForEarlierTwo(String key) {
        return RENAMED_WITHIN_TWO.contains(key) || correctionsOf(key).anyMatch(kept -> kept.version() == TWO);
    }

    private String spellings() {
        StringBuilder table = new StringBuilder("# A key, its spelling in Hadoop 1, 2 and 3, and a note.\n" + REWRITE);
        for (String key : families.keySet()) {
            List<String> spellings = Stream.of(ONE, TWO, THREE)
                    .map(version -> spell(key, version))
                    .toList();
            if (!spellings.stream().allMatch(key::equals)
                    || correctionsOf(key).findAny().isPresent()) {
                table.append(key).append('\t').append(String.join("\t", spellings));
                correctionsOf(key)
                        .forEach(correction -> table.append("\tby hand: ").append(correction.reason()));
                table.append('\n');
            }
        }
        return table.toString();
    }

    private String keys(HadoopVersion version) {
        Release release = releases.get(version);
        SortedMap<String, String> values = new TreeMap<>();
        Stream.concat(release.keys().stream(), families.keySet().stream().filter(key -> release.evidenceFor(key) > 0))
                .forEach(key -> values.put(spell(key, version), ""));
        release.defaults().forEach((key, found) -> {
            String spelt = spell(key, version);
            if (!found.value().isEmpty()
                    && (spelt.equals(key) || values.get(spelt).isEmpty())) {
                values.put(spelt, found.value());
            }
        });

        StringBuilder table = new StringBuilder("# The keys of Hadoop " + version.major()
                + ", each with its default if it has one, in Java's escapes.\n" + REWRITE);
        values.forEach((key, value) -> table.append(key)
                .append(value.isEmpty() ? "" : "\t" + escape(value))
                .append('\n'));
        return table.toString();
    }

    private String spell(String key, HadoopVersion version) {
        Optional<Correction> correction = correctionsOf(key)
                .filter(candidate -> candidate.version() == version)
                .findFirst();
        if (correction.isPresent()) {
            return correction.get().spelling();
        }
        for (String old : RENAMED_WITHIN_TWO) {
            if (version == TWO && families.get(old).contains(key)) {
                return old;
            }
        }
        // 2 reads both names of the JobTracker's keys, and a JobTracker that runs beside it reads only the old.
        if (version == TWO
                && releases.get(ONE).evidenceFor(key) > 0
                && spell(key, THREE).equals(key)) {
            return key;
        }
        Release release = releases.get(version);
        String current = release.successorOf(key);
        // A later release resolves the renames it knows itself, so any other name that it knows is a key of its own.
        if (!families.containsKey(current) || (version != ONE && release.evidenceFor(current) > 0)) {
            return current;
        }
        String best = families.get(current).stream()
                .map(release::successorOf)
                .max(comparingInt(release::evidenceFor))
                .orElseThrow();
        return release.evidenceFor(best) > release.evidenceFor(current) ? spell(best, version) : current;
    }

    private void join(String key, String successor) {
        SortedSet<String> family = new TreeSet<>();
        for (String name : List.of(key, successor)) {
            family.add(name);
            family.addAll(families.getOrDefault(name, family));
        }
        family.forEach(member -> families.put(member, family));
    }

    private static Stream<Correction> correctionsOf(String key) {
        return CORRECTIONS.stream().filter(correction -> correction.key().equals(key));
    }

    private static String escape(String value) {
        String escaped = value.replace("\\", "\\\\")
                .replace("\n", "\\n")
                .replace("\r", "\\r")
                .replace("\t", "\\t");
        // Editors strip a blank at the end of a line.
        return escaped.replaceFirst(" $", "\\\\s");
    }
}
