package org.griddir.ldap.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.LDAPRequest;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Date;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.griddir.ldap.write.WriteRequests;
import org.griddir.ldif.AttributeType;
import org.griddir.ldif.GridDn;
import org.griddir.ldif.ObjectClass;

/** A grid's revision records. They are found by number, never listed, so that no size limit ends a long history. */
public final class RevisionRecords {
    /** A record, and the grid as it then was unless its snapshot is damaged. */
    public record Recorded(Revision revision, Optional<GridContent> content) {}

    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuuMMddHHmmss'Z'").withZone(ZoneOffset.UTC);

    private final Searches searches;
    private final GridDn grid;

    public RevisionRecords(Searches searches, GridDn grid) {
        this.searches = searches;
        this.grid = grid;
    }

    public boolean has(long number) throws LDAPException {
        return !searches.all(Query.entry(grid.revision(number), GridQueries.CLASSES))
                .isEmpty();
    }

    /** The highest number in use. A run that was killed may have left records beyond the grid's revision. */
    public long last(GridStatus stamp) throws LDAPException {
        long number = stamp.revision().orElse(0L);
        while (has(number + 1)) {
            number++;
        }
        return number;
    }

    public Optional<Recorded> read(long number) throws LDAPException {
        return searches.all(Query.entry(grid.revision(number), GridQueries.EVERYTHING)).stream()
                .findFirst()
                .map(entry -> recorded(number, entry));
    }

    public Optional<Instant> timeOf(long number) throws LDAPException {
        List<Entry> found =
                searches.all(Query.entry(grid.revision(number), GridQueries.names(AttributeType.CHANGE_TIME)));
        return found.isEmpty() ? Optional.empty() : timeOf(found.get(0));
    }

    public Optional<GridContent> contentOf(long number) throws LDAPException {
        return read(number).flatMap(Recorded::content);
    }

    public List<LDAPRequest> adding(Revision revision, GridContent content) {
        String path =
                grid.revision(revision.number()).getRDN() + "," + grid.state().getRDN();
        Entry record = new Entry(path);
        record.setAttribute(AttributeType.OBJECT_CLASS.ldapName(), ObjectClass.REVISION_RECORD.ldapName());
        record.setAttribute(AttributeType.REVISION.ldapName(), Long.toString(revision.number()));
        record.setAttribute(AttributeType.CHANGE_AUTHOR.ldapName(), revision.author());
        revision.time().ifPresent(time -> record.setAttribute(AttributeType.CHANGE_TIME.ldapName(), TIME.format(time)));
        revision.message().ifPresent(message -> record.setAttribute(AttributeType.DESCRIPTION.ldapName(), message));
        record.setAttribute(AttributeType.SNAPSHOT.ldapName(), ManagedEntry.bytes(Snapshot.parts(content)));
        return WriteRequests.of(new Edit(Optional.empty(), Optional.of(ManagedEntry.of(path, record))), grid);
    }

    private static Optional<Instant> timeOf(Entry record) {
        return Optional.ofNullable(record.getAttributeValueAsDate(AttributeType.CHANGE_TIME.ldapName()))
                .map(Date::toInstant);
    }

    private static Recorded recorded(long number, Entry entry) {
        byte[][] parts = Objects.requireNonNullElse(
                entry.getAttributeValueByteArrays(AttributeType.SNAPSHOT.ldapName()), new byte[0][]);
        Revision revision = new Revision(
                number,
                GridQueries.value(entry, AttributeType.CHANGE_AUTHOR).orElse("unknown"),
                timeOf(entry),
                GridQueries.value(entry, AttributeType.DESCRIPTION));
        return new Recorded(
                revision,
                Snapshot.read(Stream.of(parts)
                        .map(part -> new String(part, ISO_8859_1))
                        .toList()));
    }
}
