package org.griddir.ldap.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.griddir.ldif.AttributeType;

/** Entries as bytes, one after the other, as every format of snapshot has them. */
final class EntryCodec {
    private EntryCodec() {}

    static byte[] encode(ManagedEntry entry) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeUTF(entry.path());
            out.writeInt(entry.values().size());
            for (Map.Entry<AttributeType, List<String>> attribute :
                    entry.values().entrySet()) {
                out.writeUTF(attribute.getKey().ldapName());
                out.writeInt(attribute.getValue().size());
                for (String value : attribute.getValue()) {
                    out.writeInt(value.length());
                    out.write(value.getBytes(ISO_8859_1));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Reads from the offset to the end. */
    static List<ManagedEntry> decode(byte[] bytes, int offset) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes, offset, bytes.length - offset));
        List<ManagedEntry> entries = new ArrayList<>();
        while (in.available() > 0) {
            entries.add(readEntry(in));
        }
        return entries;
    }

    private static ManagedEntry readEntry(DataInputStream in) throws IOException {
        String path = in.readUTF();
        SortedMap<AttributeType, List<String>> attributes = new TreeMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            AttributeType type = AttributeType.named(in.readUTF()).orElseThrow(IOException::new);
            List<String> values = new ArrayList<>();
            for (int count = in.readInt(); count > 0; count--) {
                int length = in.readInt();
                if (length < 0 || length > in.available()) {
                    throw new IOException("a value is cut short");
                }
                values.add(new String(in.readNBytes(length), ISO_8859_1));
            }
            attributes.put(type, List.copyOf(values));
        }
        return new ManagedEntry(path, attributes);
    }
}
