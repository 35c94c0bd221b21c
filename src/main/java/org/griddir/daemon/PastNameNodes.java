package org.griddir.daemon;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.model.Grid;
import org.griddir.model.Problems;
import org.griddir.resolve.Machine;
import org.griddir.resolve.Resolver;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.spi.daemon.HostConfig;

/** Tells which NameNodes of an earlier revision served this host's nameservice, whatever its name then was. */
final class PastNameNodes {
    private final Optional<String> nameservice;
    private final List<String> ownHosts = new ArrayList<>();
    private final List<String> otherHosts = new ArrayList<>();

    PastNameNodes(HostConfig today) {
        this.nameservice = nameserviceOf(resolve(today.grid(), today.host()));
        for (HostConfig nameNode : nameNodesOf(today.grid())) {
            (nameserviceOf(nameNode).equals(nameservice) ? ownHosts : otherHosts).add(nameNode.host());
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

    private static List<HostConfig> nameNodesOf(Grid grid) {
        return grid.hostsWith(HdfsRoles.NAME_NODE).names().stream()
                .map(host -> resolve(grid, host))
                .toList();
    }

    private static HostConfig resolve(Grid grid, String host) {
        return Resolver.resolve(grid, host, Machine.ELSEWHERE, new Problems());
    }

    private static Optional<String> nameserviceOf(HostConfig nameNode) {
        Optional<String> derived = new LocalKeys(nameNode.configuration()).nameservice();
        if (derived.isPresent()) {
            return derived;
        }
        return nameNode.groups().stream()
                .flatMap(group -> group.nameservice().stream())
                .findFirst();
    }
}
