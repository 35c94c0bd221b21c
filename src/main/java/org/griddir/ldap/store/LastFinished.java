package org.griddir.ldap.store;

import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import java.util.List;
import java.util.Optional;
import org.griddir.ldif.AttributeType;
import org.griddir.ldif.GridFormat;

/** A grid as hosts had it before its unfinished change began, taken from its history. */
public record LastFinished(GridStatus status, GridContent content) {
    /** Empty if the grid has no unfinished change, or its history has nothing whole from before that. */
    public static Optional<LastFinished> of(Searches searches, GridStatus status) throws LDAPException {
        if (status.marker().isEmpty()) {
            return Optional.empty();
        }
        RevisionRecords records = new RevisionRecords(searches, status.dn());
        long revision = status.revision().orElse(0L);
        Optional<GridContent> content = Optional.empty();
        // Edits made outside griddir had reached hosts, and the change has recorded them before overwriting them.
        for (long number = records.last(status); number >= revision && content.isEmpty(); number--) {
            Optional<RevisionRecords.Recorded> recorded = records.read(number);
            if (recorded.isPresent()
                    && (number == revision || recorded.get().revision().isOutsideEdit())) {
                content = recorded.get().content();
            }
        }
        return content.map(whole -> new LastFinished(status, whole));
    }

    /** As a search would have found them. */
    public List<Entry> entries() {
        List<Entry> entries = content.entries(status.dn());
        String gridDn = status.dn().grid().toString();
        for (Entry entry : entries) {
            if (entry.getDN().equals(gridDn)) {
                GridFormat.requireKnown(entry);
                status.revision()
                        .ifPresent(number -> entry.setAttribute(AttributeType.REVISION.ldapName(), number.toString()));
            }
        }
        return entries;
    }

    /** Says what is used, and why. */
    public String note() {
        String used =
                status.revision().isPresent() ? "revision " + status.revision().get() + "," : "the grid";
        return "Grid " + status.name() + " has " + status.marker().orElseThrow().describe() + ". Using " + used
                + " as it was before that.";
    }
}
