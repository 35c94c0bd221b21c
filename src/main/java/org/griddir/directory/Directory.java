package org.griddir.directory;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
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
        return connector.read(
                (connection, base) -> Unsettled.retrying(() -> new HostRead(connection, base, names, known).in(grid)));
    }

    @Override
    public Grid forClient(String grid) {
        return forClient(grid, new KnownVersions());
    }

    @Override
    public Grid forClient(String grid, KnownVersions known) {
        List<Entry> entries = connector.read((connection, base) -> Unsettled.retrying(() -> {
            Stamp stamp = named(grid, someStamps(connection, base), known);
            List<Query> queries = List.of(Layout.masters(stamp.dn()), Layout.oneTunedGroup(stamp.dn()));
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
            Optional<String> fault = names.isEmpty() ? EmptyAnswer.fault(connection, base) : Optional.empty();
            if (fault.isPresent()) {
                throw new Explained(Failure.Reason.MISSING, fault.get());
            }
            return List.copyOf(names);
        });
    }

    private List<Entry> readWhole(String grid) {
        return connector.read((connection, base) -> Unsettled.retrying(() -> {
            Stamp stamp = stampOf(grid, connection, base);
            return GuardedRead.of(new Searches(connection), List.of(stamp), List.of(Layout.contents(stamp.dn())))
                    .entries();
        }));
    }

    static Stamp stampOf(String grid, LDAPConnection connection, DN base) throws LDAPException {
        return named(grid, someStamps(connection, base), new KnownVersions());
    }

    /** A server that lacks a grid that the reader has had may be a replica that lags, so the next one is tried. */
    static Stamp named(String grid, SortedMap<String, Stamp> stamps, KnownVersions known) throws LDAPException {
        try {
            return Objects.requireNonNull(stamps.get(Lookup.gridNamed(grid, stamps.keySet())));
        } catch (Failure missing) {
            if (known.of(grid).isEmpty()) {
                throw missing;
            }
            throw new Explained(Failure.Reason.MISSING, missing.getMessage());
        }
    }

    private static SortedMap<String, Stamp> someStamps(LDAPConnection connection, DN base) throws LDAPException {
        SortedMap<String, Stamp> stamps = stamps(connection, base);
        if (stamps.isEmpty()) {
            throw EmptyAnswer.explain(connection, base);
        }
        return stamps;
    }

    private static SortedMap<String, Stamp> stamps(LDAPConnection connection, DN base) throws LDAPException {
        return Stamp.of(new Searches(connection).all(Stamp.ofAllBelow(base)));
    }
}
