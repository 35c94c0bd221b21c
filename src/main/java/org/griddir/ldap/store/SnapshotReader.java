package org.griddir.ldap.store;

import com.unboundid.ldap.sdk.LDAPException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.model.Bytes;

/** Turns one grid's snapshots into entries. What a snapshot shares with the last one is neither fetched nor held twice. */
public final class SnapshotReader {
    private Map<List<Long>, List<ManagedEntry>> lastSegments = Map.of();

    /** Empty if a chunk is missing or damaged. */
    Optional<GridContent> read(Snapshot snapshot, Chunks chunks) throws LDAPException {
        if (snapshot instanceof Snapshot.Inline inline) {
            return Optional.of(inline.content());
        }
        List<List<Long>> segments = ((Snapshot.Chunked) snapshot).segments();
        List<Long> needed = new ArrayList<>();
        for (List<Long> segment : segments) {
            if (!lastSegments.containsKey(segment)) {
                needed.addAll(segment);
            }
        }
        Map<Long, Bytes> fetched = chunks.read(needed);
        Map<List<Long>, List<ManagedEntry>> decoded = new HashMap<>();
        List<ManagedEntry> entries = new ArrayList<>();
        try {
            for (List<Long> segment : segments) {
                List<ManagedEntry> known = lastSegments.get(segment);
                List<ManagedEntry> part = known != null ? known : decode(segment, fetched);
                decoded.put(segment, part);
                entries.addAll(part);
            }
        } catch (IOException damaged) {
            return Optional.empty();
        }
        lastSegments = decoded;
        return Optional.of(new GridContent(entries));
    }

    private static List<ManagedEntry> decode(List<Long> segment, Map<Long, Bytes> chunks) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (long number : segment) {
            Bytes chunk = chunks.get(number);
            if (chunk == null) {
                throw new IOException("chunk " + number + " is missing");
            }
            bytes.writeBytes(chunk.toArray());
        }
        return EntryCodec.decode(bytes.toByteArray(), 0);
    }
}
