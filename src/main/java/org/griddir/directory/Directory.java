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
import java.util.function.Function;
import org.griddir.ldif.GridDn;
import org.griddir.ldif.GridEntries;
import org.griddir.model.Grid;
import org.griddir.model.GridSource;
import org.griddir.model.Group;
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
        return connector.read(
                (connection, base) -> Unsettled.retrying(() -> new HostRead(connection, base, names).in(grid)));
    }

    @Override
    public Grid forClient(String grid) {
        return GridEntries.readNeeded(
                read(grid, dn -> List.of(Layout.masters(dn), Layout.oneTunedGroup(dn))), Group::isMaster);
    }

    @Override
    public Grid whole(String grid) {
        return GridEntries.read(read(grid, dn -> List.of(Layout.contents(dn))));
    }

    /** As much of the grid as makes sense, with what does not added to the problems. */
    public Grid whole(String grid, Problems problems) {
        return GridEntries.read(read(grid, dn -> List.of(Layout.contents(dn))), problems);
    }

    @Override
    public List<String> gridNames() {
        return connector.read((connection, base) -> {
            Set<String> names = stamps(connection, base).keySet();
            Optional<String> fault = names.isEmpty() ? EmptyAnswer.fault(connection, base) : Optional.empty();
            if (fault.isPresent()) {
                throw Connector.unusable(fault.get());
            }
            return List.copyOf(names);
        });
    }

    private List<Entry> read(String grid, Function<GridDn, List<Query>> queries) {
        return connector.read((connection, base) -> Unsettled.retrying(() -> {
            Stamp stamp = stampOf(grid, connection, base);
            return GuardedRead.of(new Searches(connection), List.of(stamp), queries.apply(stamp.dn()))
                    .entries();
        }));
    }

    static Stamp stampOf(String grid, LDAPConnection connection, DN base) throws LDAPException {
        SortedMap<String, Stamp> stamps = stamps(connection, base);
        if (stamps.isEmpty()) {
            throw EmptyAnswer.explain(connection, base);
        }
        return Objects.requireNonNull(stamps.get(Lookup.gridNamed(grid, stamps.keySet())));
    }

    private static SortedMap<String, Stamp> stamps(LDAPConnection connection, DN base) throws LDAPException {
        return Stamp.of(new Searches(connection).all(Stamp.ofAllBelow(base)));
    }
}
