package org.griddir.spi.daemon;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.griddir.hadoop.KeyPattern;
import org.griddir.model.HadoopVersion;

/**
 * One way in which a running daemon takes a change.
 *
 * @param subject what it renews, for people
 * @param flag what asks the daemon's admin tool for it
 * @param files those in which it covers everything but the excepted keys
 */
public record Refresh(
        String subject,
        String flag,
        Kind kind,
        Set<HadoopVersion> versions,
        List<String> files,
        Predicate<String> keys,
        KeyPattern excepted) {
    public enum Kind {
        PLAIN,
        /** Also covers the files that the daemon's {@link HostLists} name. */
        HOST_LISTS,
        /** Can add to the daemon's {@linkplain Daemon#partsIn parts}, and drop none. */
        ADDS_PARTS,
        /** Can add parts and drop them. */
        REPLACES_PARTS,
        /** Like {@link #ADDS_PARTS}, and the running daemon lists the keys. Those given here are for a plan, which cannot ask. */
        LISTED_BY_DAEMON;

        public boolean keepsParts() {
            return this == ADDS_PARTS || this == LISTED_BY_DAEMON;
        }

        public boolean changesParts() {
            return keepsParts() || this == REPLACES_PARTS;
        }
    }

    public static Refresh of(String subject, String flag, Kind kind, String... keyExpressions) {
        return new Refresh(
                subject,
                flag,
                kind,
                HadoopVersion.ALL,
                List.of(),
                KeyPattern.of(keyExpressions)::matches,
                KeyPattern.NONE);
    }

    public Refresh withFiles(String... names) {
        return new Refresh(subject, flag, kind, versions, List.of(names), keys, excepted);
    }

    /** Leaves out keys that the daemon reads only as it starts. */
    public Refresh except(String... keyExpressions) {
        return new Refresh(subject, flag, kind, versions, files, keys, KeyPattern.of(keyExpressions));
    }

    /** For a whole file, the key is empty. */
    public boolean covers(String file, String key) {
        return !excepted.matches(key) && (files.contains(file) || keys.test(key));
    }
}
