package org.griddir.model;

/**
 * A kind of harm that griddir refuses to do until the user names it with {@code --allow}. Services and engines declare
 * their own.
 *
 * @param label such as {@code storage-dropped}
 */
public record Guard(String label, boolean isLiftedByForce) {
    /** A daemon stops using a directory that holds data. */
    public static final Guard STORAGE_DROPPED = named("storage-dropped");

    /** A nameservice that has a namespace gets another, empty one. */
    public static final Guard SECOND_NAMESPACE = named("second-namespace");

    public static Guard named(String label) {
        return new Guard(label, false);
    }

    public Guard alsoLiftedByForce() {
        return new Guard(label, true);
    }

    /** What lets it through, such as {@code --allow storage-dropped}. */
    public String flag() {
        return "--allow " + label;
    }
}
