package org.griddir.confdir;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.model.KnownVersions;

/**
 * What a host has had from the directory, by its saved copies, the grid last rendered and the conf dir's own copy. A full
 * disk can leave any of them behind the others.
 */
final class HostHistory {
    private record Trace(SavedFile file, CopyHeader header) {}

    private final HostCopies copies;
    private final ConfDir confDir;
    private final Optional<Trace> installed;
    private final Optional<Trace> rendered;

    HostHistory(HostCopies copies, Path stateDir, ConfDir confDir) {
        this.copies = copies;
        this.confDir = confDir;
        this.installed = ownTrace(confDir.sourceFile());
        this.rendered = ownTrace(new LastRendered(stateDir).file());
    }

    /** The grid that the host runs, unless that has dropped it. */
    Optional<String> homeGrid() {
        if (installed.isPresent() && !hasLeft(installed.get().header().grid())) {
            return Optional.of(installed.get().header().grid());
        }
        Optional<String> last = rendered.map(trace -> trace.header().grid());
        if (last.isPresent() && copies.inUseOf(last.get()).isPresent()) {
            return last;
        }
        List<String> saved = savedGrids();
        if (saved.size() == 1) {
            return Optional.of(saved.get(0));
        }
        return last.isPresent() && hasLeft(last.get()) ? Optional.empty() : last;
    }

    /** False for a grid that the host has had only from files. */
    boolean hasCopyOf(String grid) {
        return copies.inUseOf(grid).isPresent()
                || (installed.isPresent() && installed.get().header().isOf(grid));
    }

    KnownVersions versions() {
        List<String> grids = new ArrayList<>(savedGrids());
        installed.ifPresent(trace -> grids.add(trace.header().grid()));
        rendered.ifPresent(trace -> grids.add(trace.header().grid()));
        KnownVersions known = new KnownVersions();
        for (String grid : grids.stream().distinct().toList()) {
            newest(grid).flatMap(trace -> trace.header().version()).ifPresent(version -> known.put(grid, version));
        }
        for (HostCopies.Copy copy : copies.ofGridsLeft()) {
            Optional<CopyHeader> left = SavedGrid.headerOf(copy.file());
            if (left.isPresent() && left.get().version().isPresent()) {
                Optional<Trace> newest = newest(left.get().grid());
                if (newest.isEmpty() || !left.get().isOlderThan(newest.get().header())) {
                    known.put(left.get().grid(), left.get().version().get());
                }
            }
        }
        return known;
    }

    /** The file with the newest whole state of the grid. */
    Optional<SavedFile> newestFile(String grid) {
        return newest(grid).map(Trace::file);
    }

    /** Whether the conf dir was written after the state dir last could be, with no word of what it was written from. */
    boolean confDirMayBeNewerThan(SavedFile copy) throws IOException {
        Optional<Instant> written = confDir.switchedAt();
        if (written.isEmpty() || confDir.sourceFile().exists()) {
            return false;
        }
        return written.get().isAfter(copy.touched())
                && (rendered.isEmpty()
                        || written.get().isAfter(rendered.get().file().touched()));
    }

    private Optional<Trace> newest(String grid) {
        Optional<Trace> newest = copies.inUseOf(grid).flatMap(this::ownTrace);
        for (Optional<Trace> other : List.of(installed, rendered)) {
            if (other.isPresent()
                    && other.get().header().isOf(grid)
                    && other.get().header().version().isPresent()
                    && (newest.isEmpty() || replaces(other.get(), newest.get()))) {
                newest = other;
            }
        }
        return newest;
    }

    private boolean replaces(Trace one, Trace other) {
        if (one.header().isOlderThan(other.header())) {
            return false;
        }
        if (other.header().isOlderThan(one.header())) {
            return true;
        }
        // An edit made with ldapmodify leaves the version as it was.
        try {
            return one.file().equals(confDir.sourceFile())
                    && one.file().touched().isAfter(other.file().touched())
                    && !entriesIn(one.file()).equals(entriesIn(other.file()));
        } catch (IOException replacedMeanwhile) {
            return false;
        }
    }

    private static String entriesIn(SavedFile file) throws IOException {
        String text = file.read();
        return text.substring(text.indexOf("\n\n") + 1);
    }

    private List<String> savedGrids() {
        return copies.inUse().stream()
                .map(copy -> URLDecoder.decode(copy.grid(), UTF_8))
                .distinct()
                .toList();
    }

    private boolean hasLeft(String grid) {
        return copies.ofGridsLeft().stream().anyMatch(copy -> copy.isOf(grid));
    }

    private Optional<Trace> ownTrace(SavedFile file) {
        Optional<CopyHeader> header = SavedGrid.headerOf(file);
        if (header.isEmpty()
                || header.get().names().isEmpty()
                || !copies.names().contains(header.get().names().get(0))) {
            return Optional.empty();
        }
        return Optional.of(new Trace(file, header.get()));
    }
}
