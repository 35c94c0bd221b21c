package org.griddir.change;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.griddir.config.Configuration;
import org.griddir.model.AllowedDrop;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.Guard;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.secret.Secrets;
import org.griddir.spi.Service;
import org.griddir.spi.change.ChangeRules;
import org.griddir.spi.change.ChangeWarning;
import org.griddir.spi.change.Refusal;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.StorageKey;
import org.griddir.spi.resolve.Placeholders;

/** Finds the dirs that hold a daemon's lasting data, and that it will no longer use. */
final class DroppedStorage {
    private static final Pattern KNOWN_TO_THE_HOST = Pattern.compile("\\$\\{[^}]*}|" + StorageDirs.ANY_USER);

    private record Drop(Daemon daemon, StorageKey.Content content, List<String> dirs, boolean isDecommissioned) {
        String describe() {
            String list = StorageDirs.fillIn(String.join(", ", dirs), Placeholders.HOSTNAME, daemon.usualUser());
            return "the storage dir" + (dirs.size() == 1 ? " " : "s ") + Secrets.shownText(list);
        }
    }

    private record DirChange(StorageDirs before, StorageDirs after) {}

    private final GridUpdate update;
    private final Map<Drop, List<String>> hostsByDrop = new LinkedHashMap<>();

    DroppedStorage(GridUpdate update, List<Service> services) {
        this.update = update;
        for (Service service : services) {
            for (Daemon daemon : service.daemons()) {
                if (daemon.storage().stream().anyMatch(key -> key.content() != StorageKey.Content.SCRATCH)) {
                    for (Cohort cohort : update.cohorts()) {
                        compare(
                                service.changeRules(),
                                daemon,
                                cohort,
                                update.before().excluded());
                    }
                    compareReturningHosts(service.changeRules(), daemon);
                }
            }
        }
    }

    List<ChangeWarning> warnings() {
        List<ChangeWarning> warnings = new ArrayList<>();
        hostsByDrop.forEach((drop, hosts) -> {
            if (!drop.isDecommissioned()) {
                warnings.add(
                        new ChangeWarning(
                                Guard.STORAGE_DROPPED.label(),
                                HostSet.of(hosts),
                                "the " + drop.daemon().name() + " drops " + drop.describe()
                                        + ". What is stored there stays on disk, but is lost to the grid once the daemon restarts."));
            }
        });
        return warnings;
    }

    List<Refusal> refusals() {
        List<Refusal> refusals = new ArrayList<>();
        hostsByDrop.forEach((drop, names) -> {
            if (!drop.isDecommissioned() && drop.content() == StorageKey.Content.DATA) {
                HostSet hosts = HostSet.of(names);
                refusals.add(new Refusal(
                        Guard.STORAGE_DROPPED,
                        hosts,
                        "the " + drop.daemon().name() + " on " + HostRanges.fold(hosts) + " would stop using "
                                + drop.describe() + ", and the grid would lose what is stored there."));
            }
        });
        return refusals;
    }

    /** Every drop, the harmless ones too, as hosts are told of them. */
    List<AllowedDrop> drops() {
        Map<String, List<String>> hostsByDir = new TreeMap<>();
        hostsByDrop.forEach((drop, hosts) -> {
            for (String dir : drop.dirs()) {
                String pattern = KNOWN_TO_THE_HOST
                        .matcher(dir)
                        .replaceAll("*")
                        .replace(StorageDirs.ANY_HOST, Placeholders.HOSTNAME);
                if (pattern.startsWith("/")) {
                    hostsByDir
                            .computeIfAbsent(pattern, first -> new ArrayList<>())
                            .addAll(hosts);
                }
            }
        });
        List<AllowedDrop> drops = new ArrayList<>();
        hostsByDir.forEach((dir, hosts) -> drops.add(new AllowedDrop(dir, HostSet.of(hosts))));
        return drops;
    }

    /** A host that takes up a role again is compared with the last of the older grids in which it had that role. */
    private void compareReturningHosts(ChangeRules rules, Daemon daemon) {
        Set<String> joining = new HashSet<>(update.gaining(daemon.role()).names());
        Iterator<Grid> older = update.older().iterator();
        while (!joining.isEmpty() && older.hasNext()) {
            Grid then = older.next();
            Set<String> returning = new HashSet<>();
            for (Group group : then.groupsWith(daemon.role())) {
                returning.addAll(group.hosts().where(joining::contains).names());
            }
            if (!returning.isEmpty()) {
                for (Cohort cohort : Cohort.all(Optional.of(then), update.after())) {
                    compare(rules, daemon, cohort.limitedTo(returning), then.excluded());
                }
                joining.removeAll(returning);
            }
        }
    }

    private void compare(ChangeRules rules, Daemon daemon, Cohort cohort, HostSet decommissioned) {
        List<String> hosts = cohort.hosts();
        if (hosts.isEmpty() || !cohort.keeps(daemon.role())) {
            return;
        }
        Transition transition = cohort.transitionOf(hosts.size() == 1 ? hosts.get(0) : StorageDirs.ANY_HOST);
        for (StorageKey.Content content : List.of(StorageKey.Content.DATA, StorageKey.Content.CHECKPOINTS)) {
            List<DirChange> changes = dirChanges(rules, daemon, content, transition);
            List<String> common = dropped(changes, daemon, StorageDirs.ANY_HOST);
            if (common.isEmpty()) {
                continue;
            }
            boolean dependsOnHost = changes.stream()
                    .anyMatch(change ->
                            change.before().dependsOnHost() || change.after().dependsOnHost());
            for (String host : hosts) {
                List<String> dirs = dependsOnHost ? dropped(changes, daemon, host) : common;
                if (!dirs.isEmpty()) {
                    // A master stays in service when its host's worker is decommissioned.
                    boolean isDecommissioned = !daemon.role().isMaster() && decommissioned.contains(host);
                    hostsByDrop
                            .computeIfAbsent(
                                    new Drop(daemon, content, dirs, isDecommissioned), first -> new ArrayList<>())
                            .add(host);
                }
            }
        }
    }

    private static List<DirChange> dirChanges(
            ChangeRules rules, Daemon daemon, StorageKey.Content content, Transition transition) {
        List<StorageKey> keys = daemon.storage().stream()
                .filter(key -> key.content() == content)
                .toList();
        if (keys.isEmpty()) {
            return List.of();
        }
        HostConfig before = transition.before().orElseThrow();
        HostConfig after = transition.after().orElseThrow();
        Map<String, Configuration> oldViews = rules.storageViews(daemon, before.configuration());
        Map<String, Configuration> newViews = rules.storageViews(daemon, after.configuration());
        List<DirChange> changes = new ArrayList<>();
        for (StorageKey key : keys) {
            oldViews.forEach((name, oldView) -> {
                // A set of data that loses its name is still kept if any other set uses its dirs.
                Configuration sameSet = newViews.get(name);
                Collection<Configuration> successors = sameSet == null ? newViews.values() : List.of(sameSet);
                changes.add(new DirChange(
                        StorageDirs.of(daemon, key, before, List.of(oldView)),
                        StorageDirs.of(daemon, key, after, successors)));
            });
        }
        return changes;
    }

    private static List<String> dropped(List<DirChange> changes, Daemon daemon, String host) {
        Set<String> dirs = new LinkedHashSet<>();
        for (DirChange change : changes) {
            dirs.addAll(change.before().missingFrom(change.after(), host, daemon.usualUser()));
        }
        return List.copyOf(dirs);
    }
}
