package org.griddir.model;

import java.time.Instant;
import java.util.Optional;

/**
 * Where one state of a grid stands in the grid's history. The number alone cannot say, because a grid that is restored
 * or made anew counts from a lower one.
 *
 * @param revision 0 before the first apply
 * @param entryId the UUID of the grid's entry
 * @param created when the server made that entry
 * @param stored when the server made the revision's record, or the grid's entry if there is no revision
 * @param changed the record's time, by its author's clock
 * @param undatedBy the address of the server, if it keeps no times of its own
 * @param estimated true if only the number is known, and {@code stored} is a time by which it had been stored
 */
public record GridVersion(
        long revision,
        Optional<String> entryId,
        Optional<Instant> created,
        Optional<Instant> stored,
        Optional<Instant> changed,
        Optional<String> undatedBy,
        boolean estimated) {

    public static GridVersion estimate(long revision, Instant storedBy) {
        return new GridVersion(
                revision,
                Optional.empty(),
                Optional.empty(),
                Optional.of(storedBy),
                Optional.empty(),
                Optional.empty(),
                true);
    }

    public boolean isOlderThan(GridVersion other) {
        boolean lower = revision < other.revision;
        if (estimated) {
            return lower;
        }
        if (revision == 0 && undatedBy.isPresent()) {
            // No time tells a grid that was loaded anew from a stale one, but a server does not lag behind itself.
            return lower && !other.estimated && !undatedBy.equals(other.undatedBy);
        }
        if (other.estimated) {
            return lower && compare(stored.isPresent() ? stored : changed, other.stored) <= 0;
        }
        int order = compareTimes(other);
        if (order == 0) {
            return lower && isOfSameEntryAs(other);
        }
        return order < 0;
    }

    public String describe() {
        String number = revision == 0 ? "no revision" : "revision " + revision;
        if (estimated || stored.isEmpty()) {
            return number;
        }
        return number + " (stored " + stored.get() + ")";
    }

    private boolean isOfSameEntryAs(GridVersion other) {
        if (entryId.isPresent() && other.entryId.isPresent()) {
            return entryId.equals(other.entryId);
        }
        return compare(created, other.created) == 0;
    }

    // The server's clock comes first, because authors' clocks disagree. Most servers count whole seconds.
    private int compareTimes(GridVersion other) {
        int order = compare(stored, other.stored);
        if (order == 0) {
            order = compare(created, other.created);
        }
        return order == 0 ? compare(changed, other.changed) : order;
    }

    private static int compare(Optional<Instant> one, Optional<Instant> other) {
        return one.isPresent() && other.isPresent() ? one.get().compareTo(other.get()) : 0;
    }
}
