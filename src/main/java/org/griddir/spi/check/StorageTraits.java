package org.griddir.spi.check;

import java.util.Map;

/**
 * What a storage key allows besides a path on a local disk.
 *
 * @param types those that may stand in brackets before a path, in upper case
 * @param takesRemoteUris whether an entry may be the URI of another system
 * @param locksFolder whether the daemon locks the folder itself, as opposed to one inside it
 */
public record StorageTraits(Map<String, Medium> types, boolean takesRemoteUris, boolean locksFolder) {
    public static final StorageTraits USUAL = new StorageTraits(Map.of(), false, true);

    public enum Medium {
        DISK,
        /** Meant to be lost in a reboot. */
        MEMORY,
        /** Not a local path at all. */
        REMOTE
    }
}
