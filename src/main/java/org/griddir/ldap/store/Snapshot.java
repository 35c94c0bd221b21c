package org.griddir.ldap.store;

import com.unboundid.ldap.sdk.Entry;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.model.Bytes;

/** A grid as a revision's record holds it. docs/write-protocol.md gives the formats. */
public sealed interface Snapshot {
    /** The values of {@code hadoopSnapshot}, with one character for each byte. */
    List<String> parts();

    /** The numbers of the chunks that it needs. */
    List<Long> chunks();

    /** Empty if it is missing or damaged. */
    static Optional<Snapshot> of(Entry record) {
        Optional<SnapshotValues> values = SnapshotValues.of(record);
        if (values.isEmpty()) {
            return Optional.empty();
        }
        byte[] body = values.get().body().toArray();
        try {
            return Optional.of(
                    values.get().format() == SnapshotValues.INLINE ? Inline.parse(body) : Chunked.parse(body));
        } catch (IOException | BufferUnderflowException damaged) {
            return Optional.empty();
        }
    }

    /** Format 1: the entries themselves. */
    record Inline(GridContent content) implements Snapshot {
        private static final int MAX_BYTES = 256 * 1024;
        private static final int MAX_COMPRESSED_BYTES = 8 * 1024;

        /** Whether a whole copy is so small that chunks would save nothing. */
        public boolean isSmall() {
            long size = content.managedEntries().stream()
                    .mapToLong(ManagedEntry::size)
                    .sum();
            return size <= MAX_BYTES && parts().get(0).length() <= MAX_COMPRESSED_BYTES;
        }

        @Override
        public List<String> parts() {
            ByteArrayOutputStream body = new ByteArrayOutputStream();
            body.writeBytes(ByteBuffer.allocate(Integer.BYTES)
                    .putInt(content.managedEntries().size())
                    .array());
            for (ManagedEntry entry : content.managedEntries()) {
                body.writeBytes(EntryCodec.encode(entry));
            }
            return new SnapshotValues(SnapshotValues.INLINE, Bytes.of(body.toByteArray())).parts();
        }

        @Override
        public List<Long> chunks() {
            return List.of();
        }

        private static Inline parse(byte[] body) throws IOException {
            int count = ByteBuffer.wrap(body).getInt();
            List<ManagedEntry> entries = EntryCodec.decode(body, Integer.BYTES);
            if (entries.size() != count) {
                throw new IOException("entries are missing");
            }
            return new Inline(new GridContent(entries));
        }
    }

    /** Format 2: the numbers of chunks, which revisions share. The chunks of one segment join to whole entries. */
    record Chunked(List<List<Long>> segments) implements Snapshot {
        @Override
        public List<String> parts() {
            ByteBuffer body = ByteBuffer.allocate(segments.size() * Integer.BYTES + chunks().size() * Long.BYTES);
            long previous = 0;
            for (List<Long> segment : segments) {
                body.putInt(segment.size());
                for (long number : segment) {
                    // Most numbers follow each other, so their differences compress to almost nothing.
                    body.putLong(number - previous);
                    previous = number;
                }
            }
            return new SnapshotValues(SnapshotValues.CHUNKED, Bytes.of(body.array())).parts();
        }

        @Override
        public List<Long> chunks() {
            return segments.stream().flatMap(List::stream).toList();
        }

        private static Chunked parse(byte[] bytes) {
            ByteBuffer body = ByteBuffer.wrap(bytes);
            List<List<Long>> segments = new ArrayList<>();
            long number = 0;
            while (body.hasRemaining()) {
                List<Long> segment = new ArrayList<>();
                for (int left = body.getInt(); left > 0; left--) {
                    number += body.getLong();
                    segment.add(number);
                }
                segments.add(segment);
            }
            return new Chunked(segments);
        }
    }
}
