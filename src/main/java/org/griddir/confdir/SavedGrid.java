package org.griddir.confdir;

import com.unboundid.ldap.sdk.DN;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.griddir.ldif.GridEntries;
import org.griddir.ldif.LdifText;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.GridVersion;
import org.griddir.model.Membership;
import org.jspecify.annotations.Nullable;

/** What was read of one grid: a header of comments, and canonical LDIF. */
final class SavedGrid {
    private final SavedGridHeader header;
    private final Grid grid;

    // One run compares the text with up to three files.
    private @Nullable String text;

    private SavedGrid(SavedGridHeader header, Grid grid) {
        this.header = header;
        this.grid = grid;
    }

    SavedGrid(Grid grid, List<String> names, Optional<GridVersion> version) {
        this(new SavedGridHeader(grid.name(), names, version), grid);
    }

    static SavedGrid read(SavedFile file) throws IOException {
        String text = file.read();
        Grid grid;
        try {
            grid = GridEntries.parse(file.path().toString(), text);
        } catch (Failure damaged) {
            throw new IOException(damaged.getMessage(), damaged);
        }
        Optional<SavedGridHeader> header = SavedGridHeader.parse(text);
        if (header.isPresent()) {
            return new SavedGrid(header.get(), grid);
        }
        GridVersion version = GridVersion.estimate(grid.revision().orElse(0L), file.changeTime());
        return new SavedGrid(grid, SavedGridHeader.namesIn(text), Optional.of(version));
    }

    /** Empty if the file is missing or damaged. A master's copy is large, so it is parsed only if it has to be. */
    static Optional<SavedGridHeader> headerOf(SavedFile file) {
        try {
            Optional<SavedGridHeader> header = SavedGridHeader.parse(file.read());
            return header.isPresent() ? header : Optional.of(read(file).header());
        } catch (IOException unusable) {
            return Optional.empty();
        }
    }

    Membership membership() throws IOException {
        List<String> names = header.names();
        if (names.isEmpty() || grid.groupsOf(names.get(0)).isEmpty()) {
            throw new IOException("it does not list its own host");
        }
        return new Membership(grid, names.get(0));
    }

    SavedGridHeader header() {
        return header;
    }

    Grid grid() {
        return grid;
    }

    String text() {
        if (text == null) {
            text = header.text() + "\n" + LdifText.of(GridEntries.withState(grid, DN.NULL_DN)) + "\n";
        }
        return text;
    }
}
