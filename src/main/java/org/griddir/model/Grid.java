package org.griddir.model;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * One Hadoop grid, or as much of it as one host or client needs.
 *
 * @param version {@code hadoopVersion} as written: a major or a full version
 * @param revision the number of the last {@code apply}, if there was one
 * @param excluded decommissioned hosts
 */
public record Grid(
        String name,
        Place place,
        Optional<String> version,
        boolean admitListedOnly,
        Declarations declarations,
        List<Group> groups,
        Optional<Long> revision,
        HostSet excluded) {
    public Grid {
        groups = groups.stream()
                .sorted(Comparator.comparing(Group::name, Names.NATURAL))
                .toList();
    }

    public List<Group> groupsWith(Role role) {
        return groups.stream().filter(group -> group.has(role)).toList();
    }

    public List<Group> groupsOf(String host) {
        return groups.stream().filter(group -> group.hosts().contains(host)).toList();
    }

    /** The JobTracker and ResourceManager groups. */
    public List<Group> jobMasters() {
        return groups.stream()
                .filter(group -> group.roles().stream().anyMatch(Role::isJobMaster))
                .toList();
    }

    public HostSet hosts() {
        return hostsOf(groups);
    }

    /** All but the decommissioned workers. A master stays in service when its host's worker does not. */
    public HostSet hostsInService() {
        return hosts().without(excluded.without(
                hostsOf(groups.stream().filter(Group::isMaster).toList())));
    }

    public HostSet hostsWith(Role role) {
        return hostsOf(groupsWith(role));
    }

    public Grid withGroups(List<Group> newGroups) {
        return new Grid(name, place, version, admitListedOnly, declarations, newGroups, revision, excluded);
    }

    private static HostSet hostsOf(List<Group> groups) {
        return HostSet.union(groups.stream().map(Group::hosts).toList());
    }
}
