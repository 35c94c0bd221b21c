package org.griddir.fleet;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.griddir.daemon.DaemonStatus;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.model.Names;
import org.griddir.model.Role;
import org.griddir.service.Catalog;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.service.mr1.Mr1Roles;
import org.griddir.service.yarn.YarnRoles;
import org.griddir.spi.daemon.Daemon;

/** Which daemons a roll restarts, and in what order: masters one at a time, then workers in batches. */
public final class RollOrder {
    private static final List<Role> MASTERS = List.of(
            HdfsRoles.JOURNAL_NODE,
            HdfsRoles.NAME_NODE,
            HdfsRoles.SECONDARY_NAME_NODE,
            Mr1Roles.JOB_TRACKER,
            YarnRoles.RESOURCE_MANAGER,
            YarnRoles.HISTORY_SERVER);
    private static final int SMALLEST_QUORUM = 3;

    /**
     * What the operator asked for.
     *
     * @param roles every role, if empty
     * @param batch the most workers at once
     */
    public record Wish(List<Role> roles, boolean onlyStale, int batch, boolean byRack) {}

    /**
     * Daemons that restart together.
     *
     * @param peers for a master, the hosts that stand in for it
     */
    public record Step(Map<String, List<Daemon>> daemons, HostSet peers) {
        HostSet hostsWith(Daemon daemon) {
            return HostSet.of(daemons.keySet())
                    .where(host -> daemons.getOrDefault(host, List.of()).contains(daemon));
        }

        @Override
        public String toString() {
            return daemons.values().stream()
                            .flatMap(List::stream)
                            .distinct()
                            .sorted(Catalog.startOrder())
                            .map(Daemon::name)
                            .collect(joining(", "))
                    + " on " + HostRanges.fold(HostSet.of(daemons.keySet()));
        }
    }

    private final Grid grid;
    private final Wish wish;
    private final Map<String, HostAnswer> answers;
    private final Consumer<String> notes;

    RollOrder(Grid grid, Wish wish, Map<String, HostAnswer> answers, Consumer<String> notes) {
        this.grid = grid;
        this.wish = wish;
        this.answers = answers;
        this.notes = notes;
    }

    /** @param recoversJobs whether the ResourceManager on a host keeps its jobs through a failover */
    List<Step> masters(BiPredicate<String, Daemon> isActive, Predicate<String> recoversJobs) {
        List<Step> steps = new ArrayList<>();
        for (Role role : MASTERS) {
            List<HostSet> teams = role == HdfsRoles.JOURNAL_NODE
                    ? List.of(grid.hostsWith(role))
                    : grid.groupsWith(role).stream().map(Group::hosts).toList();
            teams.forEach(team -> steps.addAll(stepsOf(role, team, isActive, recoversJobs)));
        }
        return steps;
    }

    /** @param down the DataNodes whose blocks are missing a copy as the roll begins */
    List<Step> workers(Set<String> down, Redundancy redundancy) {
        Map<String, String> racks = new HashMap<>(grid.racks());
        racks.putAll(redundancy.racks());
        Function<String, String> rackOf = host -> wish.byRack() ? racks.getOrDefault(host, "") : "";
        Deque<String> waiting = answers.keySet().stream()
                .filter(host -> !grid.excluded().contains(host)
                        && !due(host, role -> !role.isMaster()).isEmpty())
                .sorted(Comparator.comparing((String host) -> !down.contains(host))
                        .thenComparing(rackOf, Names.NATURAL)
                        .thenComparing(Names.NATURAL))
                .collect(Collectors.toCollection(ArrayDeque::new));
        Set<String> out = new HashSet<>(down);
        List<Step> steps = new ArrayList<>();
        while (!waiting.isEmpty()) {
            steps.add(nextBatch(waiting, out, rackOf, redundancy));
        }
        return steps;
    }

    HostSet dataNodesDue() {
        return HostSet.of(answers.keySet())
                .where(host -> !due(host, HdfsRoles.DATA_NODE::equals).isEmpty());
    }

    private Step nextBatch(
            Deque<String> waiting, Set<String> out, Function<String, String> rackOf, Redundancy redundancy) {
        String first = waiting.element();
        Map<String, List<Daemon>> batch = new LinkedHashMap<>();
        Set<String> together = new HashSet<>(out);
        while (!waiting.isEmpty()
                && batch.size() < wish.batch()
                && out.contains(waiting.element()) == out.contains(first)
                && rackOf.apply(waiting.element()).equals(rackOf.apply(first))) {
            List<Daemon> daemons = due(waiting.element(), role -> !role.isMaster());
            if (daemons.contains(HdfsDaemons.DATA_NODE)
                    && together.add(waiting.element())
                    && !redundancy.allows(together)) {
                break;
            }
            batch.put(waiting.remove(), daemons);
        }
        if (batch.isEmpty()) {
            throw redundancy.refusal(List.of(first), out);
        }
        Step step = new Step(batch, HostSet.EMPTY);
        step.hostsWith(HdfsDaemons.DATA_NODE).names().forEach(out::remove);
        return step;
    }

    private List<Step> stepsOf(
            Role role, HostSet team, BiPredicate<String, Daemon> isActive, Predicate<String> recoversJobs) {
        HostSet due = team.where(host -> !due(host, role::equals).isEmpty());
        boolean isPair = team.size() > 1 && (role == HdfsRoles.NAME_NODE || role == YarnRoles.RESOURCE_MANAGER);
        boolean hasStandby = isPair || (role == HdfsRoles.JOURNAL_NODE && team.size() >= SMALLEST_QUORUM);
        if (!due.isEmpty() && !hasStandby && wish.roles().isEmpty()) {
            notes.accept("The " + role.title() + " on " + HostRanges.fold(due)
                    + " has no standby, so it restarts only with --role "
                    + role.title().toLowerCase(Locale.ROOT) + ".");
            return List.of();
        }
        if (!due.isEmpty()
                && role == YarnRoles.RESOURCE_MANAGER
                && wish.roles().isEmpty()
                && !team.names().stream().allMatch(recoversJobs)) {
            notes.accept(
                    "The ResourceManagers on " + HostRanges.fold(team) + " run without recovery, or its settings"
                            + " are changed or unknown. A failover would end every job, so they restart only with --role resourcemanager.");
            return List.of();
        }
        Daemon main = Catalog.daemons().stream()
                .filter(daemon -> daemon.role() == role)
                .findFirst()
                .orElseThrow();
        HostSet stopped =
                due.where(host -> !Objects.requireNonNull(answers.get(host)).runs(main));
        HostSet active = due.without(stopped).where(host -> isPair && isActive.test(host, main));
        return Stream.of(stopped, due.without(stopped).without(active), active)
                .flatMap(hosts -> hosts.names().stream())
                .map(host -> new Step(
                        Map.of(host, due(host, role::equals)), team.where(peer -> hasStandby && !peer.equals(host))))
                .toList();
    }

    // A stopped daemon is due too: it is what a roll that failed leaves behind.
    private List<Daemon> due(String host, Predicate<Role> roles) {
        return Stream.ofNullable(answers.get(host))
                .flatMap(answer -> answer.daemons().entrySet().stream())
                .filter(daemon -> !wish.onlyStale() || daemon.getValue() != DaemonStatus.State.RUNNING)
                .map(Map.Entry::getKey)
                .filter(daemon -> roles.test(daemon.role())
                        && (wish.roles().isEmpty() || wish.roles().contains(daemon.role())))
                .filter(daemon -> grid.groupsOf(host).stream().anyMatch(group -> group.has(daemon.role())))
                .toList();
    }
}
