package org.griddir.ldap.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Date;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.griddir.ldif.AttributeType;
import org.griddir.ldif.GridDn;
import org.griddir.ldif.ObjectClass;

/** A grid's revision records. They are found by number, never listed, so that no size limit ends a long history. */
public final class RevisionRecords {
    /** A record, and the grid as it then was unless its snapshot is damaged. */
    public record Recorded(Revision revision, Optional<GridContent> content) {}

    private final Searches searches;
    private final GridDn grid;

    public RevisionRecords(Searches searches, GridDn grid) {
        this.searches = searches;
        this.grid = grid;
    }

    public boolean has(long number) throws LDAPException {
        return searches.exists(grid.revision(number));
    }

    /** The highest number in use. A run that was killed may have left records beyond the grid's revision. */
    public long last(GridStatus status) throws LDAPException {
        long number = status.revision().orElse(0L);
        while (has(number + 1)) {
            number++;
        }
        return number;
    }

    public Optional<Recorded> read(long number) throws LDAPException {
        List<Entry> found = searches.all(Query.entry(grid.revision(number), GridQueries.EVERYTHING));
        if (found.isEmpty()) {
            return Optional.empty();
        }
        Entry record = found.get(0);
        Revision revision = new Revision(
                number,
                GridQueries.value(record, AttributeType.CHANGE_AUTHOR).orElse("unknown"),
                timeOf(record),
                GridQueries.value(record, AttributeType.DESCRIPTION));
        return Optional.of(new Recorded(revision, Snapshot.read(snapshotParts(record))));
    }

    public Optional<Instant> timeOf(long number) throws LDAPException {
        List<Entry> found =
                searches.all(Query.entry(grid.revision(number), GridQueries.names(AttributeType.CHANGE_TIME)));
        return found.isEmpty() ? Optional.empty() : timeOf(found.get(0));
    }

    public Optional<GridContent> contentOf(long number) throws LDAPException {
        return read(number).flatMap(Recorded::content);
    }

    /** The entry of a new record. */
    public ManagedEntry newRecord(
            long number, String author, Instant time, Optional<String> message, GridContent content) {
        DateTimeFormatter generalizedTime =
                DateTimeFormatter.ofPattern("uuuuMMddHHmmss'Z'").withZone(ZoneOffset.UTC);
        String path = grid.revision(number).getRDN() + "," + grid.state().getRDN();
        Entry record = new Entry(path);
        record.setAttribute(AttributeType.OBJECT_CLASS.ldapName(), ObjectClass.REVISION_RECORD.ldapName());
        record.setAttribute(AttributeType.REVISION.ldapName(), Long.toString(number));
        record.setAttribute(AttributeType.CHANGE_AUTHOR.ldapName(), author);
        record.setAttribute(AttributeType.CHANGE_TIME.ldapName(), generalizedTime.format(time));
        if (message.isPresent()) {
            record.setAttribute(AttributeType.DESCRIPTION.ldapName(), message.get());
        }
        record.setAttribute(AttributeType.SNAPSHOT.ldapName(), ManagedEntry.bytes(Snapshot.parts(content)));
        return ManagedEntry.of(path, record);
    }

    private static Optional<Instant> timeOf(Entry record) {
        Date time = record.getAttributeValueAsDate(AttributeType.CHANGE_TIME.ldapName());
        return Optional.ofNullable(time).map(Date::toInstant);
    }

    private static List<String> snapshotParts(Entry record) {
        byte[][] parts = record.getAttributeValueByteArrays(AttributeType.SNAPSHOT.ldapName());
        if (parts == null) {
            return List.of();
        }
        return Stream.of(parts).map(part -> new String(part, ISO_8859_1)).toList();
    }
}
