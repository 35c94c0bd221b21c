package org.griddir.change;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.griddir.model.Grid;
import org.griddir.model.HostSet;
import org.griddir.model.Names;
import org.griddir.service.Catalog;
import org.griddir.spi.daemon.Daemon;
import org.jspecify.annotations.Nullable;

/** Gathers what a change does to hosts, resolving each cohort once. */
final class HostEffects {
    private final Map<Difference, List<String>> hostsByDifference = new LinkedHashMap<>();
    private final Set<Difference> takenAtRestart = new HashSet<>();
    private final Set<Difference> takenLive = new HashSet<>();
    private final Map<Plan.Action, Map<Daemon, List<String>>> daemons = new EnumMap<>(Plan.Action.class);

    HostEffects(Optional<Grid> before, Grid after) {
        Cohort.all(before, after).forEach(this::add);
        addRacks(before.map(Grid::racks).orElse(Map.of()), after);
    }

    /** In the order of their first hosts. */
    List<Plan.OnHosts> effects() {
        Map<HostSet, List<Plan.Effect>> byHosts = new HashMap<>();
        Map<List<String>, HostSet> sorted = new HashMap<>();
        hostsByDifference.forEach((difference, hosts) -> byHosts.computeIfAbsent(
                        sorted.computeIfAbsent(hosts, HostSet::of), first -> new ArrayList<>())
                .add(new Plan.Effect(difference, takenAtRestart.contains(difference), takenLive.contains(difference))));
        return byHosts.entrySet().stream()
                .map(block -> new Plan.OnHosts(
                        block.getKey(),
                        block.getValue().stream()
                                .sorted(Comparator.comparing(
                                        effect -> effect.difference().name()))
                                .toList()))
                .sorted(Comparator.<Plan.OnHosts, String>comparing(
                                block -> block.hosts().names().get(0), Names.NATURAL)
                        .thenComparing(block -> -block.hosts().size())
                        .thenComparing(block -> block.hosts().toString()))
                .toList();
    }

    List<Plan.DaemonAction> daemons() {
        List<Plan.DaemonAction> actions = new ArrayList<>();
        daemons.forEach((action, hosts) -> hosts.forEach(
                (daemon, names) -> actions.add(new Plan.DaemonAction(action, daemon, HostSet.of(names)))));
        return actions;
    }

    private void add(Cohort cohort) {
        List<String> hosts = cohort.hosts();
        // Two hosts tell a value that holds the host's own name from one that only looks so.
        Map<String, Transition> samples = new LinkedHashMap<>();
        Stream.of(hosts.get(0), hosts.get(hosts.size() - 1))
                .forEach(host -> samples.computeIfAbsent(host, cohort::transitionOf));
        List<List<Difference>> found =
                samples.values().stream().map(Transition::differences).toList();
        Set<Difference> differences = new LinkedHashSet<>();
        Set<Daemon> restarting = new TreeSet<>(Catalog.startOrder());
        Set<Daemon> refreshing = new TreeSet<>(Catalog.startOrder());
        Iterator<List<Difference>> next = found.iterator();
        samples.forEach((host, transition) -> {
            UnaryOperator<Difference> general = difference -> found.stream().allMatch(own -> own.contains(difference))
                    ? difference
                    : difference.withoutHost(host);
            List<Difference> own = next.next();
            own.stream().map(general).forEach(differences::add);
            for (Daemon daemon : own.isEmpty() ? List.<Daemon>of() : transition.staying()) {
                transition.takenBy(daemon, own).forEach((cause, action) -> {
                    (action == Plan.Action.RESTART ? restarting : refreshing).add(daemon);
                    (action == Plan.Action.RESTART ? takenAtRestart : takenLive).add(general.apply(cause));
                });
            }
        });
        differences.forEach(difference -> hostsOf(difference).addAll(hosts));
        Transition first = samples.values().iterator().next();
        act(Plan.Action.REFRESH, refreshing, hosts);
        act(Plan.Action.RESTART, restarting, hosts);
        act(Plan.Action.START, first.starting(), hosts);
        act(Plan.Action.STOP, first.stopping(), hosts);
    }

    private void addRacks(Map<String, String> old, Grid after) {
        Map<String, String> now = after.racks();
        Function<@Nullable String, Optional<Fact>> fact =
                rack -> Optional.ofNullable(rack).map(path -> Fact.of(Fact.Kind.RACK, "", path));
        for (String host : old.equals(now) ? List.<String>of() : after.hosts().names()) {
            if (!Objects.equals(old.get(host), now.get(host))) {
                Fact.Name name = new Fact.Name(Fact.Kind.RACK, "", "");
                hostsOf(new Difference(name, fact.apply(old.get(host)), fact.apply(now.get(host))))
                        .add(host);
            }
        }
    }

    private List<String> hostsOf(Difference difference) {
        return hostsByDifference.computeIfAbsent(difference, first -> new ArrayList<>());
    }

    private void act(Plan.Action action, Collection<Daemon> which, List<String> hosts) {
        which.forEach(daemon -> daemons.computeIfAbsent(action, first -> new TreeMap<>(Catalog.startOrder()))
                .computeIfAbsent(daemon, first -> new ArrayList<>())
                .addAll(hosts));
    }
}
