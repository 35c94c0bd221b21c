package org.griddir.ldap.store;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.griddir.model.Bytes;

/**
 * Cuts a grid's entries into chunks. A cut depends only on the bytes just before it, so a change to a file or a long host
 * list leaves all chunks alike but those around it. Readers do not depend on where the cuts are.
 */
public final class Chunker {
    private static final int MIN_BYTES = 8 * 1024;
    private static final int MAX_BYTES = 128 * 1024;
    /** Past the minimum, one byte in 2^14 ends a chunk. */
    private static final int ZERO_BITS = 14;

    private static final long[] GEAR = new Random(5670).longs(256).toArray();

    private Chunker() {}

    /** The chunks of each segment. A large entry is a segment of its own, and a run of small ones is one together. */
    public static List<List<Bytes>> segmentsOf(GridContent content) {
        List<List<Bytes>> segments = new ArrayList<>();
        ByteArrayOutputStream small = new ByteArrayOutputStream();
        for (ManagedEntry entry : content.managedEntries()) {
            byte[] bytes = EntryCodec.encode(entry);
            if (bytes.length < MIN_BYTES) {
                small.writeBytes(bytes);
            } else {
                segments.add(cut(small.toByteArray()));
                small.reset();
                segments.add(cut(bytes));
            }
        }
        segments.add(cut(small.toByteArray()));
        segments.removeIf(List::isEmpty);
        return segments;
    }

    private static List<Bytes> cut(byte[] bytes) {
        List<Bytes> chunks = new ArrayList<>();
        int start = 0;
        long hash = 0;
        for (int end = 1; end <= bytes.length; end++) {
            hash = (hash << 1) + GEAR[Byte.toUnsignedInt(bytes[end - 1])];
            int size = end - start;
            boolean isBoundary = size >= MIN_BYTES && Long.numberOfLeadingZeros(hash) >= ZERO_BITS;
            if (isBoundary || size == MAX_BYTES || end == bytes.length) {
                chunks.add(Bytes.of(Arrays.copyOfRange(bytes, start, end)));
                start = end;
            }
        }
        return chunks;
    }
}
