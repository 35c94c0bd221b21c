package org.griddir.fleet;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.HostSet;
import org.griddir.model.Names;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.fleet.BatchLimit;

/** Divides a roll's workers into batches that every service's limit allows. Hosts with a worker that is down go first. */
final class WorkerBatches {
    private final RollOptions options;
    private final DueDaemons workers;
    private final Map<Daemon, BatchLimit> limits;
    private final Map<String, String> racks;
    private final Deque<String> waiting;

    /** For each limited worker, the hosts on which it is still down after the batches planned so far. */
    private final Map<Daemon, Set<String>> down = new HashMap<>();

    WorkerBatches(Grid grid, RollOptions options, DueDaemons due, Map<Daemon, BatchLimit> limits) {
        this.options = options;
        this.workers = due.ofRoles(role -> !role.isMaster());
        this.limits = limits;
        this.racks = new HashMap<>(grid.racks());
        limits.forEach((worker, limit) -> {
            racks.putAll(limit.racks());
            downOf(worker).addAll(limit.down().names());
        });
        List<String> hosts =
                new ArrayList<>(workers.hosts().without(grid.excluded()).names());
        hosts.sort(Comparator.comparing((String host) -> !isDown(host))
                .thenComparing(this::rackOf, Names.NATURAL)
                .thenComparing(Names.NATURAL));
        this.waiting = new ArrayDeque<>(hosts);
    }

    List<DueDaemons> plan() {
        List<DueDaemons> batches = new ArrayList<>();
        while (!waiting.isEmpty()) {
            batches.add(nextBatch());
        }
        return batches;
    }

    private DueDaemons nextBatch() {
        String first = waiting.element();
        List<String> hosts = new ArrayList<>();
        while (!waiting.isEmpty() && hosts.size() < options.batchSize()) {
            String next = waiting.element();
            if (isDown(next) != isDown(first) || !rackOf(next).equals(rackOf(first))) {
                break;
            }
            Optional<Failure> refusal = refusalToAdd(next, hosts);
            if (refusal.isPresent()) {
                if (hosts.isEmpty()) {
                    throw refusal.get();
                }
                break;
            }
            hosts.add(waiting.remove());
        }
        for (String host : hosts) {
            for (Daemon worker : workers.on(host)) {
                downOf(worker).remove(host);
            }
        }
        return workers.onlyOn(hosts);
    }

    private Optional<Failure> refusalToAdd(String host, List<String> batch) {
        for (Daemon worker : workers.on(host)) {
            BatchLimit limit = limits.get(worker);
            if (limit == null || downOf(worker).contains(host)) {
                continue;
            }
            Set<String> together = new HashSet<>(downOf(worker));
            together.add(host);
            for (String other : batch) {
                if (workers.on(other).contains(worker)) {
                    together.add(other);
                }
            }
            if (!limit.allows(together)) {
                return Optional.of(limit.refusal(HostSet.of(List.of(host)), HostSet.of(downOf(worker))));
            }
        }
        return Optional.empty();
    }

    private Set<String> downOf(Daemon worker) {
        return down.computeIfAbsent(worker, first -> new HashSet<>());
    }

    private boolean isDown(String host) {
        return down.values().stream().anyMatch(hosts -> hosts.contains(host));
    }

    private String rackOf(String host) {
        return options.byRack() ? racks.getOrDefault(host, "") : "";
    }
}
