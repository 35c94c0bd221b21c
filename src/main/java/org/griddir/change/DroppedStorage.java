package org.griddir.change;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.hadoop.Daemon;
import org.griddir.resolve.HostConfig;

/** Finds the dirs that hold a daemon's lasting data, and that it will no longer use. */
final class DroppedStorage {
    private static final Map<Daemon, List<String>> KEYS = Map.of(
            Daemon.NAME_NODE, List.of("dfs.namenode.name.dir", "dfs.namenode.edits.dir"),
            Daemon.DATA_NODE, List.of("dfs.datanode.data.dir"),
            Daemon.JOURNAL_NODE, List.of("dfs.journalnode.edits.dir"),
            Daemon.SECONDARY_NAME_NODE, List.of("dfs.namenode.checkpoint.dir"));

    private static final Pattern TYPE_AND_SCHEME = Pattern.compile("^(\\[\\w+])?\\s*(file:)?");

    private DroppedStorage() {}

    /** A sentence for each daemon that drops some. */
    static List<String> in(Transition transition) {
        List<String> sentences = new ArrayList<>();
        for (Daemon daemon : transition.staying()) {
            List<String> kept = dirsOf(transition.after().orElseThrow(), daemon);
            List<String> dropped = dirsOf(transition.before().orElseThrow(), daemon).stream()
                    .filter(dir -> kept.stream().noneMatch(pattern -> covers(pattern, dir)))
                    .toList();
            if (!dropped.isEmpty()) {
                sentences.add("the " + daemon.label() + " drops the storage dir" + (dropped.size() == 1 ? " " : "s ")
                        + String.join(", ", dropped) + ". What is stored there stays on disk, but is lost to HDFS"
                        + " once the daemon restarts.");
            }
        }
        return sentences;
    }

    private static List<String> dirsOf(HostConfig config, Daemon daemon) {
        return KEYS.getOrDefault(daemon, List.of()).stream()
                .flatMap(key ->
                        config.properties().effective(key, daemon.service().label()).stream())
                .flatMap(dirs -> Stream.of(dirs.split(",")))
                .map(dir -> TYPE_AND_SCHEME
                        .matcher(dir.strip())
                        .replaceFirst("")
                        .replaceAll("/+", "/")
                        .replaceFirst("(.)/$", "$1"))
                .filter(dir -> !dir.isEmpty())
                .distinct()
                .toList();
    }

    private static boolean covers(String pattern, String dir) {
        return dir.matches(
                Stream.of(pattern.split("\\*", -1)).map(Pattern::quote).collect(joining("[^/]*")));
    }
}
