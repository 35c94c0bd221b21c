package org.griddir.ldap.server;

import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import java.time.Duration;
import java.util.Locale;
import org.griddir.ldap.connect.LdapErrors;
import org.griddir.model.Sizes;

/**
 * What the server takes on. The sizes follow from the heap, so that a store which it accepted also loads again in that heap.
 *
 * @param idle how long a client may take to send a request, or to take in an entry
 * @param adminIdle the same for the admin
 */
record ServeLimits(long heapBytes, Duration idle, Duration adminIdle) {
    static final int READER_REQUEST_BYTES = 256 << 10;

    private static final long MAX_REQUEST_BYTES = 128 * Sizes.MEGABYTE;
    private static final int MAX_CONNECTIONS = 1000;

    static ServeLimits ofThisProcess() {
        return new ServeLimits(Runtime.getRuntime().maxMemory(), Duration.ofMinutes(1), Duration.ofMinutes(30));
    }

    int connections() {
        return (int) Math.min(MAX_CONNECTIONS, heapBytes / (2 * Sizes.MEGABYTE));
    }

    int adminRequestBytes() {
        return (int) Math.min(MAX_REQUEST_BYTES, heapBytes / 32);
    }

    /** Of one entry's values, which loading holds three times over. */
    long entryBytes() {
        return heapBytes / 8;
    }

    long storeBytes() {
        return heapBytes / 3;
    }

    /** Beyond {@link #storeBytes}, for the small changes with which a writer backs out. */
    long reserveBytes() {
        return heapBytes / 64;
    }

    String moreHeap() {
        return "start serve with a larger heap, as in GRIDDIR_JAVA_OPTS=-Xmx" + 2 * (heapBytes / Sizes.MEGABYTE) + "m";
    }

    LDAPException tooLarge(String what, long limit) {
        return noRoom(what + " may have " + megabytes(limit) + ". Split it, or " + moreHeap());
    }

    LDAPException full() {
        return noRoom("its store may take " + megabytes(storeBytes())
                + " of memory. Make room with griddir history GRID --prune --before REVISION, or " + moreHeap());
    }

    private static LDAPException noRoom(String reason) {
        return new LDAPException(ResultCode.UNWILLING_TO_PERFORM, LdapErrors.NO_ROOM + ": " + reason);
    }

    private static String megabytes(long bytes) {
        return String.format(Locale.ROOT, "%.1f MB", (double) bytes / Sizes.MEGABYTE);
    }
}
