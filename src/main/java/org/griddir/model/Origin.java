package org.griddir.model;

/** Why a value is what it is. */
public sealed interface Origin {
    Place place();

    /** A phrase for people, such as {@code group workers, dfs-data-dir}. */
    String describe();

    /** An attribute of an entry, which is named like {@code grid red} or {@code group workers}. */
    record Attribute(String entry, String attribute, Place place) implements Origin {
        @Override
        public String describe() {
            return entry + ", " + attribute;
        }
    }

    /** One of griddir's own rules; the place is that of the entry which brought the rule into play. */
    record Rule(String reason, Place place) implements Origin {
        @Override
        public String describe() {
            return reason;
        }
    }

    /** A file on this machine. */
    record File(Place place) implements Origin {
        @Override
        public String describe() {
            return "local file " + place.source();
        }
    }
}
