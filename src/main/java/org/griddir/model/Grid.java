package org.griddir.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One Hadoop grid, or as much of it as one host or client needs: groups may be missing, and so may their hosts. Code
 * that needs all of it takes a {@link WholeGrid}.
 */
public sealed class Grid permits WholeGrid {
    private final String name;
    private final Place place;
    private final Optional<String> version;
    private final Optional<String> realm;
    private final boolean admitListedOnly;
    private final Declarations declarations;
    private final List<Group> groups;
    private final Map<Role, List<Group>> groupsByRole = new TreeMap<>();
    private final Optional<Long> revision;
    private final HostSet excluded;
    private final Maintenance maintenance;
    private final Inheritance inheritance;

    public Grid(
            String name,
            Place place,
            Optional<String> version,
            Optional<String> realm,
            boolean admitListedOnly,
            Declarations declarations,
            List<Group> groups,
            Optional<Long> revision,
            HostSet excluded) {
        this(
                name,
                place,
                version,
                realm,
                admitListedOnly,
                declarations,
                groups,
                revision,
                excluded,
                Maintenance.NONE,
                Inheritance.NONE);
    }

    Grid(
            String name,
            Place place,
            Optional<String> version,
            Optional<String> realm,
            boolean admitListedOnly,
            Declarations declarations,
            List<Group> groups,
            Optional<Long> revision,
            HostSet excluded,
            Maintenance maintenance,
            Inheritance inheritance) {
        this.name = name;
        this.place = place;
        this.version = version;
        this.realm = realm;
        this.admitListedOnly = admitListedOnly;
        this.declarations = declarations;
        this.groups = groups.stream()
                .sorted(Comparator.comparing(Group::name, Names.NATURAL))
                .toList();
        this.revision = revision;
        this.excluded = excluded;
        this.maintenance = maintenance;
        this.inheritance = inheritance;
        for (Group group : this.groups) {
            for (Role role : group.roles()) {
                groupsByRole.computeIfAbsent(role, first -> new ArrayList<>()).add(group);
            }
        }
    }

    public String name() {
        return name;
    }

    public Place place() {
        return place;
    }

    /** {@code hadoopVersion} as written: a major or a full version. */
    public Optional<String> version() {
        return version;
    }

    /** {@code hadoopKerberosRealm}. */
    public Optional<String> realm() {
        return realm;
    }

    public boolean admitListedOnly() {
        return admitListedOnly;
    }

    public Declarations declarations() {
        return declarations;
    }

    /** In natural order of their names. */
    public List<Group> groups() {
        return groups;
    }

    /** The number of the last {@code apply}, if there was one. */
    public Optional<Long> revision() {
        return revision;
    }

    /** The decommissioned hosts. */
    public HostSet excluded() {
        return excluded;
    }

    public Maintenance maintenance() {
        return maintenance;
    }

    public Inheritance inheritance() {
        return inheritance;
    }

    public List<Group> groupsWith(Role role) {
        return Collections.unmodifiableList(groupsByRole.getOrDefault(role, List.of()));
    }

    public List<Group> groupsOf(String host) {
        return groups.stream().filter(group -> group.hosts().contains(host)).toList();
    }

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

    /** The rack of every host that has one. Of several groups with a rack, the highest priority decides. */
    public Map<String, String> racks() {
        List<Group> rising = new ArrayList<>(groups);
        rising.sort(Comparator.comparingInt(Group::priority));
        Map<String, String> racks = new HashMap<>();
        for (Group group : rising) {
            if (group.rack().isPresent()) {
                for (String host : group.hosts().names()) {
                    racks.put(host, group.rack().get());
                }
            }
        }
        return racks;
    }

    public Grid withVersion(Optional<String> newVersion) {
        return copy(newVersion, declarations, groups, excluded, maintenance, inheritance);
    }

    public Grid withDeclarations(Declarations newDeclarations) {
        return copy(version, newDeclarations, groups, excluded, maintenance, inheritance);
    }

    public Grid withExcluded(HostSet newExcluded) {
        return copy(version, declarations, groups, newExcluded, maintenance, inheritance);
    }

    public Grid withMaintenance(Maintenance newMaintenance) {
        return copy(version, declarations, groups, excluded, newMaintenance, inheritance);
    }

    public Grid withInheritance(Inheritance newInheritance) {
        return copy(version, declarations, groups, excluded, maintenance, newInheritance);
    }

    public Grid withGroups(List<Group> newGroups) {
        return copy(version, declarations, newGroups, excluded, maintenance, inheritance);
    }

    private Grid copy(
            Optional<String> newVersion,
            Declarations newDeclarations,
            List<Group> newGroups,
            HostSet newExcluded,
            Maintenance newMaintenance,
            Inheritance newInheritance) {
        return new Grid(
                name,
                place,
                newVersion,
                realm,
                admitListedOnly,
                newDeclarations,
                newGroups,
                revision,
                newExcluded,
                newMaintenance,
                newInheritance);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Grid grid && components().equals(grid.components());
    }

    @Override
    public final int hashCode() {
        return components().hashCode();
    }

    @Override
    public String toString() {
        return "grid " + name;
    }

    private List<Object> components() {
        return List.of(
                name,
                place,
                version,
                realm,
                admitListedOnly,
                declarations,
                groups,
                revision,
                excluded,
                maintenance,
                inheritance);
    }

    private static HostSet hostsOf(List<Group> groups) {
        return HostSet.union(groups.stream().map(Group::hosts).toList());
    }
}
