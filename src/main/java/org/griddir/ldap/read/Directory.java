package org.griddir.ldap.read;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import org.griddir.ldap.connect.Connector;
import org.griddir.ldap.connect.DiagnosedException;
import org.griddir.ldap.store.ConsistentRead;
import org.griddir.ldap.store.GridListing;
import org.griddir.ldap.store.GridQueries;
import org.griddir.ldap.store.GridStatus;
import org.griddir.ldap.store.InconsistentReadException;
import org.griddir.ldap.store.Query;
import org.griddir.ldap.store.Searches;
import org.griddir.ldif.GridEntries;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.GridSource;
import org.griddir.model.Group;
import org.griddir.model.KnownVersions;
import org.griddir.model.Lookup;
import org.griddir.model.Membership;
import org.griddir.model.Problems;
import org.griddir.settings.Settings;

/** The directory that the settings name. Each question is answered over one connection, to one server. */
public final class Directory implements GridSource {
    private final Connector connector;

    public Directory(Settings settings) {
        this.connector = new Connector(settings);
    }

    @Override
    public Membership forHost(List<String> names, Optional<String> grid) {
        return forHost(names, grid, new KnownVersions());
    }

    @Override
    public Membership forHost(List<String> names, Optional<String> grid, KnownVersions known) {
        return connector.read((connection, base) ->
                InconsistentReadException.retrying(() -> new HostRead(connection, base, names, known).in(grid)));
    }

    @Override
    public Grid forClient(String grid) {
        return forClient(grid, new KnownVersions());
    }

    @Override
    public Grid forClient(String grid, KnownVersions known) {
        List<Entry> entries = connector.read((connection, base) -> InconsistentReadException.retrying(() -> {
            GridStatus stamp = named(grid, someStamps(connection, base), known);
            List<Query> queries = List.of(GridQueries.masters(stamp.dn()), GridQueries.oneTunedGroup(stamp.dn()));
            return VersionedRead.of(new Searches(connection), List.of(stamp), queries, known)
                    .entries();
        }));
        return GridEntries.readNeeded(entries, Group::isMaster);
    }

    @Override
    public Grid whole(String grid) {
        return GridEntries.read(readWhole(grid));
    }

    /** As much of the grid as makes sense, with what does not added to the problems. */
    public Grid whole(String grid, Problems problems) {
        return GridEntries.read(readWhole(grid), problems);
    }

    @Override
    public List<String> gridNames() {
        return connector.read((connection, base) -> {
            Set<String> names = stamps(connection, base).keySet();
            Optional<String> fault = names.isEmpty() ? GridListing.fault(connection, base) : Optional.empty();
            if (fault.isPresent()) {
                throw new DiagnosedException(Failure.Reason.MISSING, fault.get());
            }
            return List.copyOf(names);
        });
    }

    private List<Entry> readWhole(String grid) {
        return connector.read((connection, base) -> InconsistentReadException.retrying(() -> {
            GridStatus stamp = stampOf(grid, connection, base);
            return ConsistentRead.of(
                            new Searches(connection), List.of(stamp), List.of(GridQueries.contents(stamp.dn())))
                    .entries();
        }));
    }

    public static GridStatus stampOf(String grid, LDAPConnection connection, DN base) throws LDAPException {
        return named(grid, someStamps(connection, base), new KnownVersions());
    }

    /** A server that lacks a grid that the reader has had may be a replica that lags, so the next one is tried. */
    static GridStatus named(String grid, SortedMap<String, GridStatus> stamps, KnownVersions known)
            throws LDAPException {
        try {
            return Objects.requireNonNull(stamps.get(Lookup.gridNamed(grid, stamps.keySet())));
        } catch (Failure missing) {
            if (known.of(grid).isEmpty()) {
                throw missing;
            }
            throw new DiagnosedException(Failure.Reason.MISSING, missing.getMessage());
        }
    }

    private static SortedMap<String, GridStatus> someStamps(LDAPConnection connection, DN base) throws LDAPException {
        SortedMap<String, GridStatus> stamps = stamps(connection, base);
        if (stamps.isEmpty()) {
            throw GridListing.explain(connection, base);
        }
        return stamps;
    }

    private static SortedMap<String, GridStatus> stamps(LDAPConnection connection, DN base) throws LDAPException {
        return GridStatus.of(new Searches(connection).all(GridStatus.ofAllBelow(base)));
    }
}
