package org.griddir.service.hdfs.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.griddir.config.KeySuffixes;
import org.griddir.model.Grid;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.spi.daemon.HostConfig;

/** Tells which NameNodes of an earlier revision served this host's nameservice, whatever its name then was. */
final class PastNameNodes {
    private final BiFunction<Grid, String, HostConfig> resolver;
    private final Optional<String> nameservice;
    private final List<String> ownHosts = new ArrayList<>();
    private final List<String> otherHosts = new ArrayList<>();

    PastNameNodes(Grid today, String host, BiFunction<Grid, String, HostConfig> resolver) {
        this.resolver = resolver;
        this.nameservice = nameserviceOf(resolver.apply(today, host));
        for (HostConfig nameNode : nameNodesOf(today)) {
            if (nameserviceOf(nameNode).equals(nameservice)) {
                ownHosts.add(nameNode.host());
            } else {
                otherHosts.add(nameNode.host());
            }
        }
    }

    List<HostConfig> in(Grid earlier) {
        return nameNodesOf(earlier).stream().filter(this::servedOwnNameservice).toList();
    }

    boolean servesAnotherNameservice(String host) {
        return otherHosts.contains(host);
    }

    private boolean servedOwnNameservice(HostConfig nameNode) {
        Optional<String> name = nameserviceOf(nameNode);
        if (ownHosts.contains(nameNode.host()) || (name.isPresent() && name.equals(nameservice))) {
            return true;
        }
        // Where one of the two grids has a single nameservice, a NameNode that is gone can have served no other.
        return !otherHosts.contains(nameNode.host()) && (name.isEmpty() || otherHosts.isEmpty());
    }

    private List<HostConfig> nameNodesOf(Grid grid) {
        return grid.hostsWith(HdfsRoles.NAME_NODE).names().stream()
                .map(host -> resolver.apply(grid, host))
                .toList();
    }

    private static Optional<String> nameserviceOf(HostConfig nameNode) {
        Optional<String> derived = KeySuffixes.nameservice(nameNode.configuration());
        if (derived.isPresent()) {
            return derived;
        }
        return nameNode.groups().stream()
                .flatMap(group -> group.nameservice().stream())
                .findFirst();
    }
}
