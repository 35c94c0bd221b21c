package org.griddir.daemon;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.griddir.hadoop.Address;
import org.griddir.hadoop.Signs;
import org.griddir.os.Stopwatch;
import org.griddir.service.hdfs.HdfsAddresses;
import org.griddir.service.mr1.Mr1Daemons;
import org.griddir.spi.daemon.Daemon;

/**
 * Follows a daemon until it listens. There is no telling how long that takes, as a NameNode may load its image for many
 * minutes, so patience runs out only while the daemon does nothing.
 */
record Readiness(Daemon daemon, DaemonProcess process, LocalKeys keys) {
    private static final Duration WAITING_FOR_MASTER = Duration.ofSeconds(3);
    private static final Duration WAITING_OUT_SAFE_MODE = Duration.ofSeconds(20);
    private static final Duration HUNG = Duration.ofMinutes(2);
    private static final Duration SPINNING = Duration.ofHours(1);

    enum Verdict {
        LISTENING,
        WAITING_FOR_HDFS,
        WAITING_FOR_JOB_TRACKER,
        DEAF,
        DEAD
    }

    /** @param hasGivenUp asked now and then while the daemon is idle */
    Verdict await(BooleanSupplier hasGivenUp) {
        Activity activity = new Activity(process);
        Stopwatch total = new Stopwatch();
        while (process.isAlive()) {
            if (listensOn(process.listeningPorts())) {
                return Verdict.LISTENING;
            }
            if (waitsForHdfs(activity)) {
                return Verdict.WAITING_FOR_HDFS;
            }
            if (waitsForJobTracker(activity)) {
                return Verdict.WAITING_FOR_JOB_TRACKER;
            }
            if (activity.hasIdledFor(WAITING_FOR_MASTER) && hasGivenUp.getAsBoolean()) {
                return Verdict.DEAD;
            }
            if (activity.hasIdledFor(HUNG) || total.isPast(SPINNING)) {
                return Verdict.DEAF;
            }
            Stopwatch.pause();
        }
        return Verdict.DEAD;
    }

    boolean listensOn(Set<Integer> ports) {
        return ports.size() >= Signs.sockets(daemon).size()
                && Signs.sockets(daemon).stream()
                        .map(socket -> portsFor(socket, keys))
                        .allMatch(wanted ->
                                wanted.isEmpty() || wanted.contains(0) || !Collections.disjoint(wanted, ports));
    }

    /** The ports that any form of the keys names: which form is this daemon's own, its socket will show. */
    static Set<Integer> portsFor(List<String> socket, LocalKeys keys) {
        return socket.stream()
                .flatMap(key -> keys.formsOf(key).stream())
                .flatMap(key -> keys.get(key).stream())
                .flatMap(value -> Address.parse(value.matches("\\d+") ? "any:" + value : value).stream())
                .flatMap(address -> address.port().stream().boxed())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    // A TaskTracker opens its web port only after its JobTracker has answered.
    private boolean waitsForJobTracker(Activity activity) {
        return daemon == Mr1Daemons.TASK_TRACKER
                && activity.hasIdledFor(WAITING_FOR_MASTER)
                && new HdfsAddresses(keys.properties())
                        .at("mapred.job.tracker", 0)
                        .filter(Predicate.not(HdfsAddresses::answers))
                        .isPresent();
    }

    private boolean waitsForHdfs(Activity activity) {
        return (Signs.waitsOutSafeMode(daemon) && activity.hasIdledFor(WAITING_OUT_SAFE_MODE))
                || (Signs.waitsForNameNode(daemon, keys.version())
                        && activity.hasIdledFor(WAITING_FOR_MASTER)
                        && new HdfsAddresses(keys.properties())
                                .nameNodes().stream().noneMatch(HdfsAddresses::answers));
    }
}
