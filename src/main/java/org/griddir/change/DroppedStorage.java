package org.griddir.change;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.model.AllowedDrop;
import org.griddir.model.Grid;
import org.griddir.model.Guard;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.secret.Secrets;
import org.griddir.service.Catalog;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.spi.change.Refusal;
import org.griddir.spi.daemon.Daemon;

/** Finds the dirs that hold a daemon's lasting data, and that it will no longer use. */
final class DroppedStorage {
    /** Resolved in place of a worker's name, so that one result serves a whole cohort. */
    private static final String ANY_HOST = "any-host.invalid";

    private static final String HOSTNAME = "${griddir.hostname}";
    private static final Pattern KNOWN_TO_THE_HOST = Pattern.compile("\\$\\{[^}]*}|" + StorageView.USER);

    private record Drop(Daemon daemon, List<String> dirs, boolean isDecommissioned) {}

    private final Map<Drop, List<String>> hostsByDrop = new LinkedHashMap<>();

    /** A host that takes up a role again is compared with the last of the older grids in which it had that role. */
    DroppedStorage(Grid before, Grid after, Iterable<Grid> older) {
        List<Cohort> cohorts = Cohort.all(Optional.of(before), after);
        for (Daemon daemon : Catalog.daemons()) {
            if (!StorageView.keysOf(daemon).isEmpty()) {
                cohorts.forEach(cohort -> compare(daemon, cohort, cohort.hosts(), before.excluded()));
                compareReturning(daemon, before, after, older);
            }
        }
    }

    List<Hazard> hazards() {
        List<Hazard> hazards = new ArrayList<>();
        hostsByDrop.forEach((drop, hosts) -> {
            if (!drop.isDecommissioned()) {
                hazards.add(
                        new Hazard(
                                Hazard.Kind.STORAGE_DROPPED,
                                HostSet.of(hosts),
                                "the " + drop.daemon().name() + " drops " + describe(drop)
                                        + ". What is stored there stays on disk, but is lost to HDFS once the daemon restarts."));
            }
        });
        return hazards;
    }

    List<Refusal> refusals() {
        List<Refusal> refusals = new ArrayList<>();
        hostsByDrop.forEach((drop, names) -> {
            // Checkpoints are copies of what the NameNode has.
            if (!drop.isDecommissioned() && drop.daemon() != HdfsDaemons.SECONDARY_NAME_NODE) {
                HostSet hosts = HostSet.of(names);
                refusals.add(new Refusal(
                        Guard.STORAGE_DROPPED,
                        hosts,
                        "the " + drop.daemon().name() + " on " + HostRanges.fold(hosts) + " would stop using "
                                + describe(drop) + ", and HDFS would lose what is stored there."));
            }
        });
        return refusals;
    }

    /** Every drop, the harmless ones too, as hosts are told of them. */
    List<AllowedDrop> drops() {
        Map<String, List<String>> hostsByDir = new TreeMap<>();
        hostsByDrop.forEach((drop, hosts) -> {
            for (String dir : drop.dirs()) {
                String pattern = KNOWN_TO_THE_HOST.matcher(dir).replaceAll("*").replace(ANY_HOST, HOSTNAME);
                if (pattern.startsWith("/")) {
                    hostsByDir
                            .computeIfAbsent(pattern, first -> new ArrayList<>())
                            .addAll(hosts);
                }
            }
        });
        return hostsByDir.entrySet().stream()
                .map(entry -> new AllowedDrop(entry.getKey(), HostSet.of(entry.getValue())))
                .toList();
    }

    private void compareReturning(Daemon daemon, Grid before, Grid after, Iterable<Grid> older) {
        Set<String> joining = new HashSet<>(after.hostsWith(daemon.role()).names());
        before.groupsWith(daemon.role()).forEach(group -> group.hosts().names().forEach(joining::remove));
        if (joining.isEmpty()) {
            return;
        }
        for (Grid then : older) {
            Set<String> returning = new HashSet<>(
                    then.hostsWith(daemon.role()).where(joining::contains).names());
            if (!returning.isEmpty()) {
                for (Cohort cohort : Cohort.all(Optional.of(then), after)) {
                    List<String> hosts =
                            cohort.hosts().stream().filter(returning::contains).toList();
                    compare(daemon, cohort, hosts, then.excluded());
                }
                joining.removeAll(returning);
            }
            if (joining.isEmpty()) {
                return;
            }
        }
    }

    private void compare(Daemon daemon, Cohort cohort, List<String> hosts, HostSet decommissioned) {
        if (hosts.isEmpty() || !cohort.keeps(daemon.role())) {
            return;
        }
        Transition transition = cohort.transitionOf(hosts.size() == 1 ? hosts.get(0) : ANY_HOST);
        StorageView old = new StorageView(transition.before().orElseThrow(), daemon);
        StorageView now = new StorageView(transition.after().orElseThrow(), daemon);
        List<DirLists> lists = new ArrayList<>();
        for (String key : StorageView.keysOf(daemon)) {
            for (String nameservice : old.nameservices()) {
                lists.add(new DirLists(old.dirs(key, nameservice), now.dirs(key, nameservice), now.expandsPatterns()));
            }
        }
        List<String> common = dropped(lists, daemon, ANY_HOST);
        if (common.isEmpty()) {
            return;
        }
        boolean dependsOnHost = lists.stream().anyMatch(DirLists::dependsOnHost);
        for (String host : hosts) {
            List<String> dirs = dependsOnHost ? dropped(lists, daemon, host) : common;
            if (!dirs.isEmpty()) {
                Drop drop = new Drop(daemon, dirs, daemon == HdfsDaemons.DATA_NODE && decommissioned.contains(host));
                hostsByDrop.computeIfAbsent(drop, first -> new ArrayList<>()).add(host);
            }
        }
    }

    private static List<String> dropped(List<DirLists> lists, Daemon daemon, String host) {
        Set<String> dirs = new LinkedHashSet<>();
        lists.forEach(list -> dirs.addAll(list.droppedOn(host, daemon.usualUser())));
        return List.copyOf(dirs);
    }

    private static String describe(Drop drop) {
        String dirs = String.join(", ", drop.dirs())
                .replace(ANY_HOST, HOSTNAME)
                .replace(StorageView.USER, drop.daemon().usualUser());
        return "the storage dir" + (drop.dirs().size() == 1 ? " " : "s ") + Secrets.shownText(dirs);
    }

    /** The dirs under one key, before and after. */
    private record DirLists(List<String> before, List<String> after, boolean expandsPatterns) {
        boolean dependsOnHost() {
            return Stream.concat(before.stream(), after.stream()).anyMatch(dir -> dir.contains(ANY_HOST));
        }

        List<String> droppedOn(String host, String user) {
            Set<String> kept = new HashSet<>();
            after.forEach(dir -> kept.add(fill(dir, host, user)));
            List<Pattern> patterns = kept.stream()
                    .filter(dir -> expandsPatterns && dir.contains("*"))
                    .map(DirLists::patternOf)
                    .toList();
            List<String> dropped = new ArrayList<>();
            for (String dir : before) {
                String path = fill(dir, host, user);
                if (!kept.contains(path)
                        && patterns.stream()
                                .noneMatch(pattern -> pattern.matcher(path).matches())) {
                    dropped.add(dir);
                }
            }
            return dropped;
        }

        private static String fill(String dir, String host, String user) {
            return dir.replace(ANY_HOST, host).replace(StorageView.USER, user);
        }

        private static Pattern patternOf(String dir) {
            return Pattern.compile(
                    Stream.of(dir.split("\\*", -1)).map(Pattern::quote).collect(joining("[^/]*")));
        }
    }
}
