package org.griddir.ldif;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.griddir.model.Failure;
import org.griddir.model.Heap;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.model.Sizes;

/** What one reading may take in. Going past a limit is a {@link Failure}, which comes before the work is done. */
final class InputLimits {
    private static final long FILE_BYTES = Sizes.MEGABYTE;
    private static final long LDIF_BYTES = 64 * Sizes.MEGABYTE;
    /** A host is usually listed for its roles and again for its rack. */
    private static final int LISTINGS = 4 * HostRanges.MOST_HOSTS;

    // What a plan holds in memory for each, as measured. It has the grid before and after the change.
    private static final int BYTES_PER_ENTRY = 2500;
    private static final int BYTES_PER_SETTING = 2500;
    private static final int BYTES_PER_LINE = 100;
    private static final int BYTES_PER_LETTER = 6;

    private final Set<String> hosts = new HashSet<>();
    private long bytesLeft = LDIF_BYTES;
    private int listings;
    private long memory;
    private boolean isHeapFull;
    private boolean isStored;

    /** For what griddir has stored itself, which no estimate may keep from being opened. */
    static InputLimits forStored() {
        InputLimits limits = new InputLimits();
        limits.isStored = true;
        return limits;
    }

    static void requireFileSize(String file, long size) {
        if (size > FILE_BYTES) {
            throw Failure.wrong(file + " has " + size
                    + " bytes, and the limit for a file entry is 1 MB. Put it in local-dir on the hosts");
        }
    }

    /** Reads up to the limit, because a pipe has no size to ask for. */
    byte[] read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] content = in.readNBytes((int) Math.max(0, bytesLeft + 1));
            bytesLeft -= content.length;
            if (bytesLeft < 0) {
                throw Failure.wrong(
                        "this goes past the limit of 64 MB for LDIF and the files that it names. Write hosts as ranges, or keep each grid in its own file");
            }
            return content;
        }
    }

    void count(RawValue value) {
        String name = value.name();
        int bytes = BYTES_PER_LINE;
        if (name.equalsIgnoreCase("dn")) {
            bytes = BYTES_PER_ENTRY;
        } else if (name.contains(".") || value.text().contains("=")) {
            bytes = BYTES_PER_SETTING;
        }
        reserve(bytes + (long) BYTES_PER_LETTER * value.text().length());
    }

    void reserve(long bytes) {
        if (isStored) {
            return;
        }
        memory += bytes;
        try {
            Heap.require(memory, "the input up to here");
        } catch (Failure tooLarge) {
            isHeapFull = true;
            throw tooLarge;
        }
    }

    boolean hostsExceeded() {
        return isHeapFull || hosts.size() > HostRanges.MOST_HOSTS || listings > LISTINGS;
    }

    void count(HostSet listed) {
        hosts.addAll(listed.names());
        listings += listed.size();
        if (listings > LISTINGS) {
            throw Failure.wrong("this goes past the limit of 4,000,000 hosts in all groups together");
        }
        if (hosts.size() > HostRanges.MOST_HOSTS) {
            throw Failure.wrong("this goes past the limit of 1,000,000 hosts");
        }
    }
}
