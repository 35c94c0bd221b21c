package org.griddir.ldap.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/** The writes since the store's main file was made. Each ends with its checksum, which shows whether a crash cut it short. */
final class Journal {
    private static final Pattern TRAILER = Pattern.compile("# crc32 \\p{XDigit}{8}");

    private final FileChannel channel;
    private long length;

    Journal(FileChannel channel) {
        this.channel = channel;
    }

    /** Drops a write that a crash cut short, and returns the others. */
    RecordFormat read() throws IOException {
        length = lengthOfFinishedWrites();
        return new RecordFormat(Channels.newInputStream(channel.truncate(length).position(0)));
    }

    /** Only the last write can be unfinished, and nobody was told that it had succeeded. */
    private long lengthOfFinishedWrites() throws IOException {
        BufferedReader lines =
                new BufferedReader(new InputStreamReader(Channels.newInputStream(channel.position(0)), ISO_8859_1));
        CRC32 checksum = new CRC32();
        long position = 0;
        long finished = 0;
        int writes = 0;
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            position += line.length() + 1;
            if (!TRAILER.matcher(line).matches()) {
                checksum.update(line.getBytes(ISO_8859_1));
                checksum.update('\n');
                continue;
            }
            position++;
            String trailer = line + "\n" + lines.readLine() + "\n";
            if (trailer.equals(trailerOf(checksum))) {
                finished = position;
                writes++;
                checksum.reset();
            } else if (lines.readLine() != null) {
                throw new IOException("write number " + (writes + 1) + " does not match its checksum");
            }
        }
        return finished;
    }

    void append(EntryUpdate update) throws IOException {
        // What an earlier write left when the disk was full goes first.
        channel.truncate(length).position(length);
        CRC32 checksum = new CRC32();
        OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
        RecordFormat.write(update, new CheckedOutputStream(out, checksum));
        out.write(trailerOf(checksum).getBytes(ISO_8859_1));
        out.flush();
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

    private static String trailerOf(CRC32 checksum) {
        return "# crc32 %08x\n\n".formatted(checksum.getValue());
    }
}
