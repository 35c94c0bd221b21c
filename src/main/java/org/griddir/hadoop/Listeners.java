package org.griddir.hadoop;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Every port that a daemon opens, by the key that gives it. */
public final class Listeners {
    private static final Map<Daemon, List<String>> BESIDE_SIGNS = Map.of(
            Daemon.NAME_NODE,
            List.of("dfs.namenode.servicerpc-address", "dfs.namenode.lifeline.rpc-address"),
            Daemon.RESOURCE_MANAGER,
            List.of(
                    "yarn.resourcemanager.address",
                    "yarn.resourcemanager.scheduler.address",
                    "yarn.resourcemanager.resource-tracker.address"),
            Daemon.NODE_MANAGER,
            List.of("mapreduce.shuffle.port"),
            Daemon.HISTORY_SERVER,
            List.of("mapreduce.jobhistory.admin.address"));

    private Listeners() {}

    /** For each socket, the keys that may give its address, the strongest first. */
    public static List<List<String>> of(Daemon daemon) {
        return Stream.concat(
                        Signs.sockets(daemon).stream(),
                        BESIDE_SIGNS.getOrDefault(daemon, List.of()).stream().map(List::of))
                .toList();
    }

    /** The key that says whether the daemon's web server takes HTTP, HTTPS or both. */
    public static String policyKey(Daemon daemon) {
        return switch (daemon.service()) {
            case HDFS -> "dfs.http.policy";
            case YARN -> "yarn.http.policy";
            case MAPRED -> "mapreduce.jobhistory.http.policy";
        };
    }
}
