package org.griddir.importer;

import org.griddir.model.HostSet;

/** Something that the user should know of an import, and the hosts that it concerns; none means the grid as a whole. */
public record ImportNote(Topic topic, String text, HostSet hosts) {
    /** In the order in which they are reported. */
    public enum Topic {
        GUESSED,
        DIFFERENT,
        DROPPED,
        ADDED,
        HELD_BACK,
        LOCAL,
        WARNING
    }
}
