package org.griddir.confdir;

import com.unboundid.ldap.sdk.DN;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.griddir.ldif.GridEntries;
import org.griddir.ldif.LdifText;
import org.griddir.model.Grid;
import org.griddir.model.Membership;

/**
 * What the directory said of one grid, as canonical LDIF.
 *
 * @param names for a host, the name under which it is listed and then its other names; for a client, none
 */
record SavedGrid(Grid grid, List<String> names) {
    private static final String NAMES = "# names:";

    static SavedGrid read(SavedFile file) throws IOException {
        String text = file.read();
        return new SavedGrid(GridEntries.parse(file.path().toString(), text), namesIn(text));
    }

    static List<String> namesIn(String text) {
        return text.lines()
                .skip(1)
                .limit(1)
                .filter(line -> line.startsWith(NAMES + " "))
                .flatMap(line -> Stream.of(line.substring(NAMES.length() + 1).split(" ")))
                .toList();
    }

    Membership membership() throws IOException {
        if (names.isEmpty() || grid.groupsOf(names.get(0)).isEmpty()) {
            throw new IOException("it does not list its own host");
        }
        return new Membership(grid, names.get(0));
    }

    String text() {
        String header = names.isEmpty() ? "" : NAMES + " " + String.join(" ", names) + "\n";
        return header + "\n" + LdifText.of(GridEntries.withState(grid, DN.NULL_DN)) + "\n";
    }
}
