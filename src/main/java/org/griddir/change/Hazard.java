package org.griddir.change;

import java.util.Locale;
import org.griddir.model.HostSet;

/** A part of a change that can lose data or take a grid down. */
public record Hazard(Kind kind, HostSet hosts, String message) {
    public enum Kind {
        STORAGE_DROPPED,
        NAMENODE_MOVED,
        JOURNALNODE_REMOVED,
        RACK_MOVED,
        VERSION_CHANGED,
        DATANODES_REMOVED,
        /** So many DataNodes go that some blocks may lose every copy. */
        BLOCKS_LOST;

        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
