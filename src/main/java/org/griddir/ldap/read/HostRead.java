package org.griddir.ldap.read;

import static java.util.stream.Collectors.joining;

import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.Filter;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.griddir.ldap.connect.Connector;
import org.griddir.ldap.store.ConsistentRead;
import org.griddir.ldap.store.GridListing;
import org.griddir.ldap.store.GridQueries;
import org.griddir.ldap.store.GridStatus;
import org.griddir.ldap.store.InconsistentReadException;
import org.griddir.ldap.store.Query;
import org.griddir.ldap.store.Searches;
import org.griddir.ldap.store.Tombstones;
import org.griddir.ldif.AttributeType;
import org.griddir.ldif.GridDn;
import org.griddir.ldif.GridEntries;
import org.griddir.ldif.ObjectClass;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.KnownVersions;
import org.griddir.model.Lookup;
import org.griddir.model.Membership;
import org.griddir.service.Catalog;

/** What one host reads, in four waits after the bind. A worker's traffic does not grow with the grid. */
final class HostRead {
    private final LDAPConnection connection;
    private final Searches searches;
    private final DN base;
    private final List<String> names;
    private final KnownVersions known;

    /** A group that lists one of the host's names. */
    private record Sighting(String name, DN group, boolean keepsHostLists) {
        boolean isIn(GridStatus grid) {
            return grid.dn().grid().equals(group.getParent());
        }

        Entry asEntry() {
            return new Entry(
                    group,
                    new Attribute(AttributeType.OBJECT_CLASS.ldapName(), ObjectClass.GROUP.ldapName()),
                    new Attribute(AttributeType.HOSTNAME.ldapName(), name));
        }
    }

    HostRead(LDAPConnection connection, DN base, List<String> names, KnownVersions known) {
        this.connection = connection;
        this.searches = new Searches(connection);
        this.base = base;
        this.names = names;
        this.known = known;
    }

    Membership in(Optional<String> grid) throws LDAPException {
        // Where the grid is known, nothing in another grid may make the searches for the names fail.
        DN top = grid.isPresent() ? new GridDn(base, grid.get()).grid() : base;
        List<Query> queries = new ArrayList<>(byName(top, names, GridQueries.CLASSES));
        queries.add(GridStatus.ofAllBelow(base));
        if (grid.isPresent()) {
            queries.add(inAnyGrid());
        }
        List<List<Entry>> first = searches.together(queries);
        SortedMap<String, GridStatus> stamps = GridStatus.of(first.get(names.size()));
        if (stamps.isEmpty()) {
            throw GridListing.explain(connection, base);
        }
        List<String> otherGrids = List.of();
        if (grid.isPresent()) {
            GridStatus own = Directory.named(grid.get(), stamps, known);
            otherGrids = gridsOf(first.get(names.size() + 1), stamps.values(), own);
            stamps.keySet().retainAll(Set.of(own.grid()));
        }
        List<GridStatus> searched = List.copyOf(stamps.values());
        Set<Sighting> sightings = sightings(names, first, searched);
        Lookup.Listing listing;
        try {
            listing = Lookup.host(names, stamps.keySet(), name -> gridsListing(name, sightings, searched));
        } catch (Failure verdict) {
            confirm(searched, sightings);
            throw verdict;
        }
        Grid found = read(Objects.requireNonNull(stamps.get(listing.grid())), listing.host(), sightings);
        return new Membership(found, listing.host(), otherGrids);
    }

    private Query inAnyGrid() {
        Filter anyName = Filter.createORFilter(names.stream()
                .map(name -> GridQueries.equal(AttributeType.HOSTNAME, name))
                .toList());
        return Query.subtree(
                        base, Filter.createANDFilter(GridQueries.GROUPS, anyName), List.of(AttributeType.CN.ldapName()))
                .bestEffort();
    }

    private static List<String> gridsOf(List<Entry> groups, Collection<GridStatus> grids, GridStatus except)
            throws LDAPException {
        Set<DN> parents = new HashSet<>();
        for (Entry group : groups) {
            parents.add(group.getParentDN());
        }
        return grids.stream()
                .filter(grid ->
                        !grid.equals(except) && parents.contains(grid.dn().grid()))
                .map(GridStatus::grid)
                .toList();
    }

    private Grid read(GridStatus grid, String host, Set<Sighting> sightings) throws LDAPException {
        List<String> tried = namesUpTo(host);
        Set<Sighting> own = sightings.stream()
                .filter(sighting -> tried.contains(sighting.name()) && sighting.isIn(grid))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        // The search by name is made again, because the first may have run before the grid's entry was looked at.
        ConsistentRead read = VersionedRead.of(
                searches,
                List.of(grid),
                joined(byName(grid.dn().grid(), tried, GridQueries.ALL_BUT_HOSTS), surroundings(grid.dn(), own)),
                known);
        if (!sightings(tried, read.answers(), List.of(grid)).equals(own)) {
            throw InconsistentReadException.changed(grid.grid());
        }
        List<Entry> entries = new ArrayList<>(read.entries());
        own.forEach(sighting -> entries.add(sighting.asEntry()));
        return GridEntries.readNeeded(
                entries, group -> group.isMaster() || group.hosts().contains(host));
    }

    private static List<Query> surroundings(GridDn grid, Set<Sighting> own) {
        List<Query> queries = new ArrayList<>(List.of(GridQueries.masters(grid), GridQueries.files(grid.grid())));
        own.forEach(sighting -> queries.add(GridQueries.files(sighting.group())));
        if (own.stream().anyMatch(Sighting::keepsHostLists)) {
            queries.add(Query.children(grid.grid(), GridQueries.GROUPS, GridQueries.HOST_LIST));
            queries.add(Query.entry(grid.excluded(), GridQueries.EVERYTHING));
        }
        return queries;
    }

    /** That no grid, or more than one, lists the host may be said only of grids that were whole, current and visible. */
    private void confirm(List<GridStatus> searched, Set<Sighting> sightings) throws LDAPException {
        DN top = searched.size() == 1 ? searched.get(0).dn().grid() : base;
        Filter anyHost = Filter.createANDFilter(GridQueries.GROUPS, GridQueries.present(AttributeType.HOSTNAME));
        List<List<Entry>> again = VersionedRead.of(
                        searches,
                        searched,
                        joined(
                                byName(top, names, List.of(AttributeType.OBJECT_CLASS.ldapName(), Tombstones.ID)),
                                List.of(Query.subtree(top, anyHost, GridQueries.CLASSES)
                                        .anyOne())),
                        known)
                .answers();
        if (!sightings(names, again, searched).equals(sightings)) {
            throw InconsistentReadException.changed(
                    searched.stream().map(GridStatus::grid).collect(joining(" or ")));
        }
        if (again.get(names.size()).isEmpty()) {
            throw Connector.unusable("no host at all can be seen below " + top
                    + ". Check that its groups are loaded, and that this account may read them.");
        }
    }

    private List<String> namesUpTo(String host) {
        return names.subList(
                0,
                1
                        + (int) names.stream()
                                .takeWhile(name -> !name.equalsIgnoreCase(host))
                                .count());
    }

    private static List<Query> byName(DN top, List<String> names, List<String> attributes) {
        return names.stream()
                .map(name ->
                        Filter.createANDFilter(GridQueries.GROUPS, GridQueries.equal(AttributeType.HOSTNAME, name)))
                .map(filter -> Query.subtree(top, filter, attributes))
                .toList();
    }

    /** The first answers are those to the searches for the names. */
    private static Set<Sighting> sightings(List<String> names, List<List<Entry>> answers, List<GridStatus> grids)
            throws LDAPException {
        Set<Sighting> sightings = new LinkedHashSet<>();
        for (int index = 0; index < names.size(); index++) {
            for (Entry group : answers.get(index)) {
                boolean keepsHostLists = Catalog.roles().stream()
                        .anyMatch(role -> role.keepsHostLists() && group.hasObjectClass(role.objectClass()));
                sightings.add(new Sighting(names.get(index), group.getParsedDN(), keepsHostLists));
            }
        }
        sightings.removeIf(sighting -> grids.stream().noneMatch(sighting::isIn));
        return sightings;
    }

    private static List<String> gridsListing(String name, Set<Sighting> sightings, List<GridStatus> grids) {
        return grids.stream()
                .filter(grid ->
                        sightings.stream().anyMatch(sighting -> sighting.name().equals(name) && sighting.isIn(grid)))
                .map(GridStatus::grid)
                .toList();
    }

    private static List<Query> joined(List<Query> first, List<Query> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
