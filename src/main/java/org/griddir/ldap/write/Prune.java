package org.griddir.ldap.write;

import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.Filter;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.ldap.connect.LdapErrors;
import org.griddir.ldap.store.GridQueries;
import org.griddir.ldap.store.GridStatus;
import org.griddir.ldap.store.Query;
import org.griddir.ldap.store.RevisionRecords;
import org.griddir.ldap.store.Seal;
import org.griddir.ldap.store.Searches;
import org.griddir.ldif.GridDn;
import org.griddir.ldif.GridFormat;
import org.griddir.ldif.ObjectClass;
import org.griddir.model.Failure;

/**
 * Deletes the records and seals of the revisions before one. Readers and writers need none below the grid's revision,
 * which only rises, so this takes no marker and may stop anywhere.
 */
final class Prune {
    private static final Pattern NAME = Pattern.compile("(?:seal-)?(\\d{1,18})");
    private static final Filter RECORDS_AND_SEALS = Filter.createORFilter(
            GridQueries.ofClass(ObjectClass.REVISION_RECORD), Filter.createSubInitialFilter("ou", "seal-"));

    private final LDAPConnection connection;
    private final Searches searches;
    private final GridDn grid;
    private final long before;

    private Prune(LDAPConnection connection, GridDn grid, long before) {
        this.connection = connection;
        this.searches = new Searches(connection);
        this.grid = grid;
        this.before = before;
    }

    /** Fails unless the grid is whole, and its own revision would be kept. */
    static Prune of(LDAPConnection connection, GridStatus status, long before) throws LDAPException {
        for (Entry grid : new Searches(connection).all(Query.entry(status.dn().grid(), GridQueries.EVERYTHING))) {
            GridFormat.requireKnown(grid);
        }
        String name = status.name();
        if (status.marker().isPresent()) {
            throw Failure.wrong("grid " + name + " has " + status.marker().get().describe() + ", so nothing was pruned."
                    + " Wait for that run; if it has died, apply or rollback with --force takes over.");
        }
        if (status.revision().isEmpty()) {
            throw Failure.wrong("grid " + name + " has no revisions yet, so there is nothing to prune.");
        }
        long current = status.revision().get();
        if (before > current) {
            throw Failure.wrong("grid " + name + " has only reached revision " + current + ", so nothing was pruned."
                    + " The current revision is always kept; to remove all others, give --before " + current + ".");
        }
        if (!new RevisionRecords(new Searches(connection), status.dn()).has(current)) {
            throw Failure.wrong("the record of revision " + current + " of grid " + name + " is missing, so nothing was"
                    + " pruned. Unless this server is a replica that lags, apply with --force makes a new one.");
        }
        return new Prune(connection, status.dn(), before);
    }

    /** The revisions whose records would be deleted, oldest first. */
    List<Long> revisions() throws LDAPException {
        return revisionsOf(oldEntries());
    }

    /** Returns the revisions whose records were deleted. The oldest go first, so that a run that is cut off leaves no gap. */
    List<Long> run() throws LDAPException {
        SortedMap<Long, List<Entry>> old = oldEntries();
        try {
            for (List<Entry> entries : old.values()) {
                for (Entry entry : entries) {
                    delete(entry.getDN());
                }
            }
            // griddir serve clears its files of the records before it answers this search.
            if (!oldEntries().isEmpty()) {
                throw Failure.wrong("the server still shows old revisions of grid " + grid.name()
                        + " after deleting them. Run this again.");
            }
        } catch (LDAPException e) {
            if (LdapErrors.isConnectionLost(e)) {
                throw Failure.unreadable("cannot prune grid " + grid.name() + ": " + LdapErrors.explain(e)
                        + " Some old revisions may be left, and hosts are not affected. Run this again.");
            }
            throw e;
        }
        return revisionsOf(old);
    }

    private void delete(String dn) throws LDAPException {
        try {
            connection.delete(dn);
        } catch (LDAPException e) {
            if (!e.getResultCode().equals(ResultCode.NO_SUCH_OBJECT)) {
                throw e;
            }
        }
    }

    private SortedMap<Long, List<Entry>> oldEntries() throws LDAPException {
        SortedMap<Long, List<Entry>> old = new TreeMap<>();
        for (Entry entry : recordsAndSeals()) {
            Matcher name = NAME.matcher(entry.getRDN().getAttributeValues()[0]);
            if (name.matches() && Long.parseLong(name.group(1)) < before) {
                old.computeIfAbsent(Long.parseLong(name.group(1)), number -> new ArrayList<>())
                        .add(entry);
            }
        }
        return old;
    }

    private List<Entry> recordsAndSeals() throws LDAPException {
        try {
            return searches.all(Query.children(grid.state(), RECORDS_AND_SEALS, GridQueries.CLASSES));
        } catch (LDAPException e) {
            if (!e.getResultCode().equals(ResultCode.SIZE_LIMIT_EXCEEDED)
                    && !e.getResultCode().equals(ResultCode.ADMIN_LIMIT_EXCEEDED)) {
                throw e;
            }
        }
        List<Query> byNumber = new ArrayList<>();
        for (long number = 1; number < before; number++) {
            byNumber.add(Query.entry(grid.revision(number), GridQueries.CLASSES));
            byNumber.add(new Seal(grid, number).query());
        }
        return searches.together(byNumber).stream().flatMap(List::stream).toList();
    }

    private static List<Long> revisionsOf(SortedMap<Long, List<Entry>> entries) {
        List<Long> revisions = new ArrayList<>();
        for (Map.Entry<Long, List<Entry>> numbered : entries.entrySet()) {
            if (numbered.getValue().stream()
                    .anyMatch(entry -> entry.hasObjectClass(ObjectClass.REVISION_RECORD.ldapName()))) {
                revisions.add(numbered.getKey());
            }
        }
        return revisions;
    }
}
