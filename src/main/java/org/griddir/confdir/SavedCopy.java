package org.griddir.confdir;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.GridSource;
import org.griddir.model.Grids;
import org.griddir.model.Membership;
import org.griddir.settings.Settings;

/**
 * A directory with a memory. Where the directory cannot be read it gives the last answer that was {@linkplain #keep
 * kept}, and notes why and how old that is.
 */
public final class SavedCopy implements GridSource {
    private final GridSource directory;
    private final Path folder;
    private final HostCopies hosts;
    private final Consumer<String> notes;
    private final List<Chore> unkept = new ArrayList<>();
    private boolean used;

    private interface Chore {
        void run() throws IOException;
    }

    private interface Reader<T> {
        T read(SavedFile file) throws IOException;
    }

    public SavedCopy(GridSource directory, Path folder, Consumer<String> notes) {
        this.directory = directory;
        this.folder = folder;
        this.hosts = new HostCopies(folder);
        this.notes = notes;
    }

    public SavedCopy(GridSource directory, Path folder, Settings settings, Consumer<String> notes) {
        this(directory, folder, notes);
    }

    public static Optional<SavedCopy> unlessFiles(GridSource source, Settings settings, Consumer<String> notes) {
        return unlessFiles(source, settings.stateDir(), notes);
    }

    /** A copy in the state dir. LDIF files get none: where they cannot be read, that is the user's to know. */
    public static Optional<SavedCopy> unlessFiles(GridSource source, Path stateDir, Consumer<String> notes) {
        return source instanceof Grids
                ? Optional.empty()
                : Optional.of(new SavedCopy(source, folderIn(stateDir), notes));
    }

    /** The usual folder for saved copies, in a state dir or a cache dir. */
    public static Path folderIn(Path dir) {
        return dir.resolve("saved");
    }

    @Override
    public Membership forHost(List<String> names, Optional<String> grid) {
        try {
            Membership answer = directory.forHost(names, grid);
            unkept.add(() -> save(answer, names, grid));
            return answer;
        } catch (Failure failure) {
            if (failure.kind() == Failure.Kind.UNLISTED) {
                attempt("set aside the saved copy", () -> setAside(hosts.listedAs(names, grid)));
            }
            return fallBack(
                    failure,
                    () -> hosts.find(names, grid),
                    file -> SavedGrid.read(file).membership());
        }
    }

    @Override
    public Grid forClient(String grid) {
        SavedFile saved = new SavedFile(folder.resolve("client@" + inFileName(grid) + ".ldif"));
        try {
            Grid answer = directory.forClient(grid);
            unkept.add(() -> saved.write(new SavedGrid(answer, List.of()).text()));
            return answer;
        } catch (Failure failure) {
            return fallBack(
                    failure,
                    () -> ifPresent(saved),
                    file -> SavedGrid.read(file).grid());
        }
    }

    /** Never from a copy: whoever needs a whole grid is about to judge or change it. */
    @Override
    public Grid whole(String grid) {
        return directory.whole(grid);
    }

    @Override
    public List<String> gridNames() {
        SavedFile saved = new SavedFile(folder.resolve("grids.txt"));
        try {
            List<String> answer = directory.gridNames();
            if (!answer.isEmpty()) {
                unkept.add(() -> saved.write(String.join("\n", answer) + "\n"));
            }
            return answer;
        } catch (Failure failure) {
            return fallBack(
                    failure,
                    () -> ifPresent(saved),
                    file -> file.read()
                            .lines()
                            .filter(line -> !line.startsWith("#"))
                            .toList());
        }
    }

    /** Saves the directory's answers so far. Call it once they have proved good. A failure is only noted. */
    public void keep() {
        unkept.forEach(chore -> attempt("save a copy of the directory's answer in " + folder, chore));
        unkept.clear();
    }

    /** Whether any answer came from a saved copy. */
    public boolean wasUsed() {
        return used;
    }

    @Override
    public void close() {
        directory.close();
    }

    static String inFileName(String name) {
        return URLEncoder.encode(name.toLowerCase(Locale.ROOT), UTF_8);
    }

    private void save(Membership answer, List<String> tried, Optional<String> grid) throws IOException {
        List<String> names = Stream.concat(Stream.of(answer.host()), tried.stream())
                .distinct()
                .toList();
        SavedFile file = hosts.fileOf(answer);
        file.write(new SavedGrid(answer.grid(), names).text());
        // The host has moved to another grid or name, and must never come back up as what it was.
        setAside(hosts.listedAs(tried, grid).stream()
                .filter(other -> !other.path().equals(file.path()))
                .toList());
    }

    private static void setAside(List<SavedFile> files) throws IOException {
        for (SavedFile file : files) {
            file.setAside();
        }
    }

    private <T> T fallBack(Failure failure, Disk.Work<Optional<SavedFile>> finder, Reader<T> reader) {
        if (failure.kind() != Failure.Kind.UNREADABLE) {
            throw failure;
        }
        try {
            SavedFile file = finder.run().orElseThrow(() -> failure);
            T answer = read(file, reader);
            notes.accept("warning: " + failure.getMessage());
            notes.accept("Using the saved copy, which is " + Ages.since(file.confirmed()) + " old: " + file.path());
            used = true;
            return answer;
        } catch (IOException e) {
            throw Failure.unreadable(failure.getMessage() + "\nAnd griddir "
                    + Failure.cannot("use the saved copy", e).getMessage());
        }
    }

    private static <T> T read(SavedFile file, Reader<T> reader) throws IOException {
        try {
            return reader.read(file);
        } catch (Failure damaged) {
            throw new IOException(damaged.getMessage(), damaged);
        }
    }

    private static Optional<SavedFile> ifPresent(SavedFile file) {
        return Optional.of(file).filter(SavedFile::exists);
    }

    private void attempt(String action, Chore chore) {
        try {
            chore.run();
        } catch (IOException e) {
            notes.accept("warning: " + Failure.cannot(action, e).getMessage());
        }
    }
}
