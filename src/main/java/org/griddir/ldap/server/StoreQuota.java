package org.griddir.ldap.server;

import com.unboundid.asn1.ASN1OctetString;
import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import java.util.Optional;

/** Counts the memory that the entries take, and refuses growth past the limit. A write that does not grow always passes. */
final class StoreQuota {
    // Upper bounds for the objects around the bytes. The dearest value is a host name, with its place in the index.
    private static final int ENTRY_OVERHEAD = 1000;
    private static final int VALUE_OVERHEAD = 300;
    private static final int SMALL_GROWTH = 64 << 10;

    private final ServeLimits limits;
    private final EntryTree tree;
    private final long ceiling;
    private long used;

    StoreQuota(ServeLimits limits, EntryTree tree) {
        this.limits = limits;
        this.tree = tree;
        for (Entry entry : tree.all()) {
            used += memoryOf(entry);
        }
        // A store from a larger heap may start above the limit, and needs the reserve as much as any.
        this.ceiling = Math.max(used, limits.storeBytes()) + limits.reserveBytes();
    }

    boolean isExceeded() {
        return used > limits.storeBytes();
    }

    /** Comes before a request is planned, because planning takes about as much memory as storing. */
    static void requireFewValues(long values, ServeLimits limits) throws LDAPException {
        if (values * VALUE_OVERHEAD > limits.storeBytes()) {
            throw limits.full();
        }
    }

    /** By how much the update, which is not yet applied, would make the store grow. */
    long admit(EntryUpdate update) throws LDAPException {
        long growth = 0;
        boolean adds = false;
        for (DN dn : update.removed()) {
            growth -= memoryOf(tree.require(dn));
        }
        for (Entry entry : update.put()) {
            Optional<Entry> old = update.removed().isEmpty() ? tree.find(entry.getParsedDN()) : Optional.empty();
            adds |= old.isEmpty();
            growth += memoryOf(entry) - old.map(StoreQuota::memoryOf).orElse(0L);
            if (growth > 0 && bytesOf(entry) > limits.entryBytes()) {
                throw limits.tooLarge("one entry", limits.entryBytes());
            }
        }
        long limit = adds || growth > SMALL_GROWTH ? limits.storeBytes() : ceiling;
        if (growth > 0 && used + growth > limit) {
            throw limits.full();
        }
        return growth;
    }

    void grow(long bytes) {
        used += bytes;
    }

    private static long memoryOf(Entry entry) {
        long memory = ENTRY_OVERHEAD + bytesOf(entry);
        for (Attribute attribute : entry.getAttributes()) {
            memory += (long) VALUE_OVERHEAD * attribute.size();
        }
        return memory;
    }

    private static long bytesOf(Entry entry) {
        long bytes = entry.getDN().length();
        for (Attribute attribute : entry.getAttributes()) {
            for (ASN1OctetString value : attribute.getRawValues()) {
                bytes += value.getValueLength();
            }
        }
        return bytes;
    }
}
