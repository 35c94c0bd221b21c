package org.griddir.ldap.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldif.LDIFException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/** The writes since the store's main file was made. Each ends with its checksum, which shows whether a crash cut it short. */
final class Journal {
    private static final Pattern TRAILER = Pattern.compile("(?m)^# crc32 \\p{XDigit}{8}\n\n");

    private final FileChannel channel;
    private long length;

    Journal(FileChannel channel) {
        this.channel = channel;
    }

    /** Only the last write can be unfinished, and nobody was told that it had succeeded. */
    List<EntryUpdate> read() throws IOException, LDIFException, LDAPException {
        String text = new String(Channels.newInputStream(channel.position(0)).readAllBytes(), ISO_8859_1);
        List<EntryUpdate> updates = new ArrayList<>();
        Matcher trailer = TRAILER.matcher(text);
        int start = 0;
        while (trailer.find()) {
            byte[] write = text.substring(start, trailer.start()).getBytes(ISO_8859_1);
            if (trailer.group().equals(trailerOf(write))) {
                updates.add(RecordFormat.parse(new ByteArrayInputStream(write)));
                start = trailer.end();
            } else if (trailer.end() < text.length()) {
                throw new IOException("write number " + (updates.size() + 1) + " does not match its checksum");
            }
        }
        length = start;
        return updates;
    }

    void append(EntryUpdate update) throws IOException {
        String text = RecordFormat.text(update);
        ByteBuffer bytes = ByteBuffer.wrap((text + trailerOf(text.getBytes(UTF_8))).getBytes(UTF_8));
        // What an earlier write left when the disk was full, or the power was cut, goes first.
        channel.truncate(length).position(length);
        while (bytes.hasRemaining()) {
            channel.write(bytes);
        }
        channel.force(false);
        length = channel.position();
    }

    long length() {
        return length;
    }

    void clear() throws IOException {
        channel.truncate(0);
        length = 0;
        channel.force(false);
    }

    private static String trailerOf(byte[] write) {
        CRC32 checksum = new CRC32();
        checksum.update(write);
        return "# crc32 %08x\n\n".formatted(checksum.getValue());
    }
}
