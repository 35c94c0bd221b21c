package org.griddir.spi.importer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.griddir.hadoop.Address;
import org.griddir.model.HadoopVersion;
import org.griddir.model.HostSet;
import org.griddir.model.Role;

/**
 * The conf dirs of a grid, and the ways to find hosts by the addresses in them.
 *
 * @param hostNamed gives the host that a name in an address means, if it means any
 */
public record ImportContext(
        HadoopVersion version,
        List<ImportedDir> dirs,
        Function<String, Optional<String>> hostNamed,
        Consumer<String> warnings) {

    /** Every host that any dir has an address of. */
    public HostSet hostsInAnyDir(Function<ImportedDir, List<String>> addresses) {
        return HostSet.union(
                dirs.stream().map(dir -> hostsAt(addresses.apply(dir))).toList());
    }

    /** Where the dirs disagree, the answer that most hosts have. */
    public HostSet hostsByMajority(Function<ImportedDir, List<String>> addresses) {
        Map<HostSet, Integer> votes = new LinkedHashMap<>();
        for (ImportedDir dir : dirs) {
            votes.merge(hostsAt(addresses.apply(dir)), dir.hosts().size(), Integer::sum);
        }
        votes.remove(HostSet.EMPTY);
        if (votes.isEmpty()) {
            return HostSet.EMPTY;
        }
        return Collections.max(votes.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** A master for each different answer, where a grid may have several. Of two that share a host, the larger counts. */
    public List<DetectedMaster> separateMasters(Role role, Function<ImportedDir, List<String>> addresses) {
        List<HostSet> answers = new ArrayList<>();
        for (ImportedDir dir : dirs) {
            answers.add(hostsAt(addresses.apply(dir)));
        }
        answers.sort(Comparator.comparingInt(HostSet::size).reversed());
        List<DetectedMaster> masters = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (HostSet hosts : answers) {
            if (!hosts.isEmpty() && Collections.disjoint(taken, hosts.names())) {
                masters.add(new DetectedMaster(role, hosts));
                taken.addAll(hosts.names());
            }
        }
        return masters;
    }

    /** Whether any dir has such an address, even one that names no particular host. */
    public boolean anyDirHas(Function<ImportedDir, List<String>> addresses) {
        return dirs.stream().anyMatch(dir -> !addresses.apply(dir).isEmpty());
    }

    private HostSet hostsAt(List<String> addresses) {
        List<String> hosts = new ArrayList<>();
        for (String text : addresses) {
            Optional<Address> address = Address.parse(text);
            if (address.isPresent()) {
                hostNamed.apply(address.get().host()).ifPresent(hosts::add);
            }
        }
        return HostSet.of(hosts);
    }
}
