package org.griddir.change;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.griddir.model.Grid;
import org.griddir.model.HostSet;
import org.griddir.model.Names;
import org.griddir.service.Catalog;
import org.griddir.spi.daemon.Daemon;

/** Gathers what a change does to hosts, resolving each cohort once. */
final class HostEffects {
    private static final ConfigItem.Name RACK = new ConfigItem.Name(ConfigItem.Kind.RACK, "", "");

    /** The hosts of each cohort and of each change of rack. The rest holds their indexes, and so does not grow with them. */
    private final List<List<String>> hostLists = new ArrayList<>();

    private final Map<Difference, List<Integer>> listsByDifference = new LinkedHashMap<>();
    private final Set<Difference> needingRestart = new HashSet<>();
    private final Set<Difference> refreshable = new HashSet<>();
    private final Map<Plan.Action, Map<Daemon, List<Integer>>> daemons = new EnumMap<>(Plan.Action.class);

    /** Sorting is slow, and many differences and daemons have the same hosts. */
    private final Map<List<Integer>, HostSet> sorted = new HashMap<>();

    HostEffects(List<Cohort> cohorts, Map<String, String> oldRacks, Grid after) {
        cohorts.forEach(this::add);
        addRacks(oldRacks, after);
    }

    /** In the order of their first hosts. */
    List<Plan.OnHosts> effects() {

        Map<HostSet, List<Plan.Effect>> byHosts = new HashMap<>();
        listsByDifference.forEach((difference, lists) -> {
            byHosts.computeIfAbsent(hostsIn(lists), first -> new ArrayList<>())
                    .add(new Plan.Effect(
                            difference, needingRestart.contains(difference), refreshable.contains(difference)));
        });
        List<Plan.OnHosts> blocks = new ArrayList<>();
        byHosts.forEach((hosts, effects) -> {
            effects.sort(Comparator.comparing(effect -> effect.difference().name()));
            blocks.add(new Plan.OnHosts(hosts, effects));
        });
        blocks.sort((first, second) -> compare(first.hosts(), second.hosts()));
        return blocks;
    }

    List<Plan.DaemonAction> daemons() {
        List<Plan.DaemonAction> actions = new ArrayList<>();
        daemons.forEach((action, listsByDaemon) -> listsByDaemon.forEach(
                (daemon, lists) -> actions.add(new Plan.DaemonAction(action, daemon, hostsIn(lists)))));
        return actions;
    }

    private void add(Cohort cohort) {
        List<String> hosts = cohort.hosts();
        int list = hostLists.size();
        hostLists.add(hosts);
        // Two hosts tell a value that holds the host's own name from one that only seems to.
        Map<String, Transition> samples = new LinkedHashMap<>();
        samples.computeIfAbsent(hosts.get(0), cohort::transitionOf);
        samples.computeIfAbsent(hosts.get(hosts.size() - 1), cohort::transitionOf);
        Map<String, Set<Difference>> found = new HashMap<>();
        samples.forEach((host, transition) -> found.put(host, new LinkedHashSet<>(transition.differences())));

        Set<Difference> differences = new LinkedHashSet<>();
        Map<Plan.Action, Set<Daemon>> actions = new EnumMap<>(Plan.Action.class);
        samples.forEach((host, transition) -> {
            Map<Difference, Difference> forAnyHost = new LinkedHashMap<>();
            for (Difference difference : found.getOrDefault(host, Set.of())) {
                boolean isCommon = found.values().stream().allMatch(others -> others.contains(difference));
                forAnyHost.put(difference, isCommon ? difference : difference.withoutHost(host));
            }
            boolean hasNewDifferences = differences.addAll(forAnyHost.values());
            actions.put(Plan.Action.START, transition.starting());
            actions.put(Plan.Action.STOP, transition.stopping());
            if (hasNewDifferences) {
                addReloads(transition, forAnyHost, actions);
            }
        });
        for (Difference difference : differences) {
            listsByDifference
                    .computeIfAbsent(difference, first -> new ArrayList<>())
                    .add(list);
        }
        actions.forEach((action, affected) -> {
            for (Daemon daemon : affected) {
                daemons.computeIfAbsent(action, first -> new TreeMap<>(Catalog.startOrder()))
                        .computeIfAbsent(daemon, first -> new ArrayList<>())
                        .add(list);
            }
        });
    }

    private void addReloads(
            Transition transition, Map<Difference, Difference> forAnyHost, Map<Plan.Action, Set<Daemon>> actions) {
        for (Daemon daemon : transition.staying()) {
            transition.actionsOf(daemon, forAnyHost.keySet()).forEach((cause, action) -> {
                actions.computeIfAbsent(action, first -> new HashSet<>()).add(daemon);
                if (action == Plan.Action.RESTART) {
                    needingRestart.add(forAnyHost.get(cause));
                } else {
                    refreshable.add(forAnyHost.get(cause));
                }
            });
        }
    }

    private void addRacks(Map<String, String> old, Grid after) {
        Map<String, String> now = after.racks();
        if (old.equals(now)) {
            return;
        }
        Map<Difference, List<String>> moved = new LinkedHashMap<>();
        for (String host : after.hosts().names()) {
            if (!Objects.equals(old.get(host), now.get(host))) {
                moved.computeIfAbsent(
                                new Difference(RACK, rackOf(host, old), rackOf(host, now)), first -> new ArrayList<>())
                        .add(host);
            }
        }
        moved.forEach((difference, hosts) -> {
            listsByDifference.put(difference, List.of(hostLists.size()));
            hostLists.add(hosts);
        });
    }

    private HostSet hostsIn(List<Integer> lists) {
        return sorted.computeIfAbsent(
                lists,
                first -> HostSet.of(lists.stream()
                        .flatMap(list -> hostLists.get(list).stream())
                        .toList()));
    }

    private static Optional<ConfigItem> rackOf(String host, Map<String, String> racks) {
        return Optional.ofNullable(racks.get(host)).map(rack -> ConfigItem.of(ConfigItem.Kind.RACK, "", rack));
    }

    /** By first host, and then the larger set first. */
    private static int compare(HostSet first, HostSet second) {
        int order = Names.NATURAL.compare(first.names().get(0), second.names().get(0));
        if (order == 0) {
            order = Integer.compare(second.size(), first.size());
        }
        if (order == 0) {
            order = first.toString().compareTo(second.toString());
        }
        return order;
    }
}
