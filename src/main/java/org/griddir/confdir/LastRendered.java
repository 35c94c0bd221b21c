package org.griddir.confdir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.griddir.model.Failure;
import org.griddir.model.Membership;

/** The grid from which a host's conf dir was last written, whether it came from the directory or from files. */
public final class LastRendered {
    private final SavedFile file;

    public LastRendered(Path stateDir) {
        this.file = new SavedFile(SavedCopy.folderIn(stateDir).resolve("rendered.ldif"));
    }

    public Optional<Membership> read() {
        try {
            return Files.notExists(file.path())
                    ? Optional.empty()
                    : Optional.of(SavedGrid.read(file).membership());
        } catch (IOException e) {
            throw Failure.cannot("read " + file.path(), e);
        }
    }

    /** A failure is only noted, because the conf dir is already in place. */
    public void write(Membership membership, Consumer<String> notes) {
        try {
            file.write(new SavedGrid(membership.grid(), List.of(membership.host())).text());
        } catch (IOException e) {
            notes.accept("warning: " + Failure.cannot("write " + file.path(), e).getMessage());
        }
    }
}
