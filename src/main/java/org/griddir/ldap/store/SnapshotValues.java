package org.griddir.ldap.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.unboundid.ldap.sdk.Entry;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.griddir.ldif.AttributeType;
import org.griddir.model.Bytes;
import org.griddir.model.Failure;

/** Bytes as the gzipped, numbered values of {@code hadoopSnapshot}, which have one character for each byte. */
record SnapshotValues(int format, Bytes body) {
    static final int INLINE = 1;
    static final int CHUNKED = 2;

    private static final int PART_BYTES = 512 * 1024;
    private static final Pattern HEAD = Pattern.compile("griddir-snapshot (\\d{1,9}) (\\d{1,6})/(\\d{1,6})\n");

    static Optional<SnapshotValues> of(Entry entry) {
        byte[][] parts = entry.getAttributeValueByteArrays(AttributeType.SNAPSHOT.ldapName());
        if (parts == null) {
            return Optional.empty();
        }
        return parse(Stream.of(parts).map(part -> new String(part, ISO_8859_1)).toList());
    }

    /** Empty if a part is missing or damaged, as after a run that was killed while it wrote them. */
    static Optional<SnapshotValues> parse(List<String> parts) {
        SortedMap<Integer, String> bodies = new TreeMap<>();
        int format = INLINE;
        for (String part : parts) {
            Matcher head = HEAD.matcher(part);
            if (!head.lookingAt()) {
                return Optional.empty();
            }
            format = Integer.parseInt(head.group(1));
            if (format != INLINE && format != CHUNKED) {
                throw Failure.wrong("this grid's history has a snapshot of format " + format
                        + ", which a newer griddir wrote. Use that version.");
            }
            bodies.put(Integer.valueOf(head.group(2)), part.substring(head.end()));
        }
        byte[] whole = String.join("", bodies.values()).getBytes(ISO_8859_1);
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(whole))) {
            return Optional.of(new SnapshotValues(format, Bytes.of(in.readAllBytes())));
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }

    List<String> parts() {
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(compressed)) {
            out.write(body.toArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String whole = compressed.toString(ISO_8859_1);
        int count = (whole.length() + PART_BYTES - 1) / PART_BYTES;
        List<String> parts = new ArrayList<>();
        for (int part = 0; part < count; part++) {
            String text = whole.substring(part * PART_BYTES, Math.min(whole.length(), (part + 1) * PART_BYTES));
            parts.add("griddir-snapshot " + format + " " + (part + 1) + "/" + count + "\n" + text);
        }
        return parts;
    }
}
