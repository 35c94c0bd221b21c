package org.griddir.resolve;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.griddir.model.Group;
import org.griddir.model.HostSet;
import org.griddir.model.Problems;

/** One host of a highly available master, and the id under which Hadoop's keys know it. */
record Member(String id, String host) {
    static String idOf(String name) {
        return name.replaceAll("[^A-Za-z0-9]", "-");
    }

    /**
     * Pairs ids with hosts. Where the key sets no ids, they come from the hosts' names. An id that is set goes to the
     * host in its address, else to the host that it is named after, else to the next free host.
     */
    static List<Member> of(
            Group group,
            HostSet hosts,
            String idsKey,
            Draft draft,
            Function<String, Optional<String>> addressOf,
            Problems problems) {
        List<String> ids = draft.has(idsKey)
                ? draft.list(idsKey)
                : hosts.names().stream().map(Member::idOf).distinct().toList();
        Map<String, String> hostsById = new LinkedHashMap<>();
        for (String id : ids) {
            addressOf
                    .apply(id)
                    .flatMap(Masters::hostIn)
                    .map(host -> Masters.listedAs(host, hosts).orElse(host))
                    .or(() -> hosts.names().stream()
                            .filter(host -> isNamedAfter(id, host))
                            .findFirst())
                    .ifPresent(host -> hostsById.put(id, host));
        }
        Deque<String> free = new ArrayDeque<>(hosts.names());
        free.removeAll(hostsById.values());
        ids.forEach(id -> hostsById.computeIfAbsent(id, unplaced -> free.poll()));
        if (hostsById.size() < ids.size() || ids.size() < hosts.size()) {
            problems.error(
                    "ha-ids",
                    draft.find(idsKey)
                            .map(property -> property.origin().place())
                            .orElse(group.place()),
                    "the ids " + String.join(",", ids) + " do not fit the hosts of " + group.name() + ": " + hosts
                            + ". Give " + idsKey + " one id for each host.");
        }
        return ids.stream()
                .filter(hostsById::containsKey)
                .map(id -> new Member(id, Objects.requireNonNull(hostsById.get(id))))
                .toList();
    }

    private static boolean isNamedAfter(String id, String host) {
        return id.equalsIgnoreCase(idOf(host)) || id.equalsIgnoreCase(host.split("\\.", 2)[0]);
    }
}
