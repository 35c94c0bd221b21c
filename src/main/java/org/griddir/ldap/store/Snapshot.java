package org.griddir.ldap.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.griddir.ldif.AttributeType;
import org.griddir.model.Failure;

/** The values of {@code hadoopSnapshot}, with one character for each byte. docs/write-protocol.md gives the format. */
final class Snapshot {
    private static final String FORMAT = "1";
    private static final int PART_BYTES = 512 * 1024;
    private static final Pattern HEAD = Pattern.compile("griddir-snapshot (\\d+) (\\d{1,6})/(\\d{1,6})\n");

    private Snapshot() {}

    static List<String> parts(GridContent content) {
        String whole = compressed(content);
        int count = (whole.length() + PART_BYTES - 1) / PART_BYTES;
        List<String> parts = new ArrayList<>();
        for (int part = 0; part < count; part++) {
            String body = whole.substring(part * PART_BYTES, Math.min(whole.length(), (part + 1) * PART_BYTES));
            parts.add("griddir-snapshot " + FORMAT + " " + (part + 1) + "/" + count + "\n" + body);
        }
        return parts;
    }

    /** Empty if a part is missing or damaged, as after a run that was killed while it wrote them. */
    static Optional<GridContent> read(List<String> parts) {
        SortedMap<Integer, String> bodies = new TreeMap<>();
        for (String part : parts) {
            Matcher head = HEAD.matcher(part);
            if (!head.lookingAt()) {
                return Optional.empty();
            }
            if (!head.group(1).equals(FORMAT)) {
                throw Failure.wrong("this grid's history has a snapshot of format " + head.group(1)
                        + ", which a newer griddir wrote. Use that version.");
            }
            bodies.put(Integer.valueOf(head.group(2)), part.substring(head.end()));
        }
        byte[] whole = String.join("", bodies.values()).getBytes(ISO_8859_1);
        try (DataInputStream in =
                new DataInputStream(new BufferedInputStream(new GZIPInputStream(new ByteArrayInputStream(whole))))) {
            List<ManagedEntry> entries = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                entries.add(readEntry(in));
            }
            // Only reading to the end makes gzip compare its checksum.
            return in.read() < 0 ? Optional.of(new GridContent(entries)) : Optional.empty();
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }

    private static String compressed(GridContent content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(bytes)))) {
            out.writeInt(content.managedEntries().size());
            for (ManagedEntry entry : content.managedEntries()) {
                write(entry, out);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toString(ISO_8859_1);
    }

    private static void write(ManagedEntry entry, DataOutputStream out) throws IOException {
        out.writeUTF(entry.path());
        out.writeInt(entry.values().size());
        for (Map.Entry<AttributeType, List<String>> attribute : entry.values().entrySet()) {
            out.writeUTF(attribute.getKey().ldapName());
            out.writeInt(attribute.getValue().size());
            for (String value : attribute.getValue()) {
                out.writeInt(value.length());
                out.write(value.getBytes(ISO_8859_1));
            }
        }
    }

    private static ManagedEntry readEntry(DataInputStream in) throws IOException {
        String path = in.readUTF();
        SortedMap<AttributeType, List<String>> attributes = new TreeMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            AttributeType type = AttributeType.named(in.readUTF()).orElseThrow(IOException::new);
            List<String> values = new ArrayList<>();
            for (int count = in.readInt(); count > 0; count--) {
                values.add(new String(in.readNBytes(Math.max(0, in.readInt())), ISO_8859_1));
            }
            attributes.put(type, List.copyOf(values));
        }
        return new ManagedEntry(path, attributes);
    }
}
