package org.griddir.ldif;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import java.nio.file.Path;
import java.util.List;
import org.griddir.model.Grids;
import org.griddir.model.Problems;

/** The one reader of LDIF as people type it. */
public final class LdifFiles {
    private LdifFiles() {}

    /** The grids of all the files together; any error is a {@link Failure} that lists them all. */
    public static Grids read(List<Path> files) {
        throw new UnsupportedOperationException();
    }

    /** As much as can be read, with what cannot added to the problems. */
    public static Grids read(List<Path> files, Problems problems) {
        throw new UnsupportedOperationException();
    }

    /** Reads text as if it were the content of the given file. */
    public static Grids parse(Path file, String text) {
        throw new UnsupportedOperationException();
    }

    /** The canonical entries of the files' grids, parents first, moved below the base, which is not among them. */
    public static List<Entry> entries(List<Path> files, DN base) {
        throw new UnsupportedOperationException();
    }
}
