package org.griddir.resolve;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HostSet;
import org.griddir.model.Names;
import org.griddir.model.Problems;

/** Sorts a grid's hosts into kinds that get the same settings, so that a large grid is resolved a few times only. */
public final class HostKinds {
    private HostKinds() {}

    /** Hosts that are in the same groups. A master's host is a kind of its own, since its ids are its own. */
    public static final class Kind {
        private final Masters masters;
        private final List<Group> groups;
        private final HostSet hosts;

        private Kind(Masters masters, List<Group> groups, HostSet hosts) {
            this.masters = masters;
            this.groups = groups;
            this.hosts = hosts;
        }

        public List<Group> groups() {
            return groups;
        }

        public HostSet hosts() {
            return hosts;
        }

        /** What the first of its hosts gets, as seen from elsewhere. It takes no longer in a grid of many groups. */
        public HostConfig resolve(Problems problems) {
            return resolve(hosts.names().get(0), problems);
        }

        public HostConfig resolve(String host, Problems problems) {
            return Resolver.resolve(masters, groups, host, Machine.ELSEWHERE, problems);
        }
    }

    /** In the order of their first hosts. */
    public static List<Kind> of(Grid grid) {
        Map<String, List<Integer>> groupsByHost = new HashMap<>();
        for (int index = 0; index < grid.groups().size(); index++) {
            for (String host : grid.groups().get(index).hosts().names()) {
                groupsByHost.computeIfAbsent(host, first -> new ArrayList<>(2)).add(index);
            }
        }
        Map<List<Integer>, List<String>> hostsByGroups = new HashMap<>();
        groupsByHost.forEach((host, groups) -> hostsByGroups
                .computeIfAbsent(groups, first -> new ArrayList<>())
                .add(host));
        Masters masters = Masters.of(grid);
        List<Kind> kinds = new ArrayList<>();
        hostsByGroups.forEach((indexes, hosts) -> {
            List<Group> groups = indexes.stream().map(grid.groups()::get).toList();
            List<List<String>> alike = groups.stream().anyMatch(Group::isMaster)
                    ? hosts.stream().map(List::of).toList()
                    : List.of(hosts);
            alike.forEach(names -> kinds.add(new Kind(masters, groups, HostSet.of(names))));
        });
        kinds.sort(Comparator.comparing(kind -> kind.hosts().names().get(0), Names.NATURAL));
        return kinds;
    }
}
