package org.griddir.service.hadoop;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.model.Group;
import org.griddir.model.HostSet;
import org.griddir.spi.resolve.MasterAddresses;
import org.griddir.spi.resolve.Resolution;

/** One host of a highly available master, and the id under which Hadoop's keys know it. */
public record HaMember(String id, String host) {
    public static String idOf(String name) {
        return name.replaceAll("[^A-Za-z0-9]", "-");
    }

    /**
     * Pairs ids with hosts. Where the key sets no ids, they come from the hosts' names. An id that is set goes to the
     * host in its address, else to the host that it is named after, else to the next free host.
     *
     * @param addressKeys each, followed by an id, may hold that id's address
     */
    public static List<HaMember> of(
            Resolution resolution, Group group, HostSet hosts, String idsKey, List<String> addressKeys) {
        Configuration configuration = resolution.configuration();
        Set<String> ids = new LinkedHashSet<>(configuration.list(idsKey));
        if (ids.isEmpty()) {
            hosts.names().forEach(host -> ids.add(idOf(host)));
        }
        Map<String, String> hostsById = new HashMap<>();
        for (String id : ids) {
            hostFor(id, hosts, addressKeys, configuration).ifPresent(host -> hostsById.put(id, host));
        }
        Deque<String> free = new ArrayDeque<>(hosts.names());
        free.removeAll(hostsById.values());
        List<HaMember> members = new ArrayList<>();
        for (String id : ids) {
            String host = hostsById.containsKey(id) ? hostsById.get(id) : free.poll();
            if (host != null) {
                members.add(new HaMember(id, host));
            }
        }
        if (members.size() < ids.size() || ids.size() < hosts.size()) {
            resolution
                    .problems()
                    .error(
                            "ha-ids",
                            configuration.getIfSet(idsKey).map(Value::place).orElse(group.place()),
                            "the ids " + String.join(",", ids) + " do not fit the hosts of " + group.name() + ": "
                                    + hosts + ". Give " + idsKey + " one id for each host.");
        }
        return members;
    }

    public static String idsOf(List<HaMember> members) {
        return members.stream().map(HaMember::id).collect(joining(","));
    }

    private static Optional<String> hostFor(
            String id, HostSet hosts, List<String> addressKeys, Configuration configuration) {
        for (String key : addressKeys) {
            Optional<String> named = configuration.text(key + "." + id).flatMap(MasterAddresses::hostIn);
            if (named.isPresent()) {
                return Optional.of(MasterAddresses.listedAs(named.get(), hosts).orElse(named.get()));
            }
        }
        return hosts.names().stream()
                .filter(host -> id.equalsIgnoreCase(idOf(host)) || id.equalsIgnoreCase(host.split("\\.", 2)[0]))
                .findFirst();
    }
}
