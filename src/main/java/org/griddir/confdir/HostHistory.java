package org.griddir.confdir;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import org.griddir.model.KnownVersions;

/**
 * What a host has had from the directory, by its saved copies, the grid last rendered and the conf dir's own copy. A full
 * disk can leave any of them behind the others.
 */
final class HostHistory {
    /** A file that holds a state of one of this host's grids. */
    private record Candidate(SavedFile file, SavedGridHeader header) {}

    private final HostCopies copies;
    private final ConfDir confDir;
    private final Optional<Candidate> installed;
    private final Optional<Candidate> rendered;

    HostHistory(HostCopies copies, Path stateDir, ConfDir confDir) {
        this.copies = copies;
        this.confDir = confDir;
        this.installed = ownCandidate(confDir.sourceFile());
        this.rendered = ownCandidate(new LastRendered(stateDir).file());
    }

    /** The grid that the host runs, unless that has dropped it. */
    Optional<String> currentGrid() {
        if (installed.isPresent() && !hasLeft(installed.get().header().grid())) {
            return Optional.of(installed.get().header().grid());
        }
        Optional<String> last = rendered.map(candidate -> candidate.header().grid());
        if (last.isPresent() && copies.inUseOf(last.get()).isPresent()) {
            return last;
        }
        List<String> saved = savedGrids();
        if (saved.size() == 1) {
            return Optional.of(saved.get(0));
        }
        if (last.isPresent() && hasLeft(last.get())) {
            return Optional.empty();
        }
        return last;
    }

    /** False for a grid that the host has had only from files. */
    boolean hasCopyOf(String grid) {
        return copies.inUseOf(grid).isPresent()
                || (installed.isPresent() && installed.get().header().isOf(grid));
    }

    KnownVersions versions() {
        List<String> grids = new ArrayList<>(savedGrids());
        installed.ifPresent(candidate -> grids.add(candidate.header().grid()));
        rendered.ifPresent(candidate -> grids.add(candidate.header().grid()));
        KnownVersions known = new KnownVersions();
        for (String grid : new LinkedHashSet<>(grids)) {
            newest(grid)
                    .flatMap(candidate -> candidate.header().version())
                    .ifPresent(version -> known.put(grid, version));
        }
        for (HostCopies.Copy copy : copies.ofFormerGrids()) {
            Optional<SavedGridHeader> left = SavedGrid.headerOf(copy.file());
            if (left.isPresent() && left.get().version().isPresent()) {
                Optional<Candidate> newest = newest(left.get().grid());
                if (newest.isEmpty() || !left.get().isOlderThan(newest.get().header())) {
                    known.put(left.get().grid(), left.get().version().get());
                }
            }
        }
        return known;
    }

    /** The file with the newest whole state of the grid. */
    Optional<SavedFile> newestFile(String grid) {
        return newest(grid).map(Candidate::file);
    }

    /** Whether the conf dir was written after the state dir last could be, and has no record of its source. */
    boolean confDirMayBeNewerThan(SavedFile copy) throws IOException {
        Optional<Instant> written = confDir.switchedAt();
        if (written.isEmpty() || confDir.sourceFile().exists()) {
            return false;
        }
        return written.get().isAfter(copy.changeTime())
                && (rendered.isEmpty()
                        || written.get().isAfter(rendered.get().file().changeTime()));
    }

    private Optional<Candidate> newest(String grid) {
        Optional<Candidate> newest = copies.inUseOf(grid).flatMap(this::ownCandidate);
        for (Optional<Candidate> other : List.of(installed, rendered)) {
            if (other.isPresent()
                    && other.get().header().isOf(grid)
                    && other.get().header().version().isPresent()
                    && (newest.isEmpty() || replaces(other.get(), newest.get()))) {
                newest = other;
            }
        }
        return newest;
    }

    private boolean replaces(Candidate one, Candidate other) {
        if (one.header().isOlderThan(other.header())) {
            return false;
        }
        if (other.header().isOlderThan(one.header())) {
            return true;
        }
        // An edit made with ldapmodify leaves the version as it was.
        try {
            return one.file().equals(confDir.sourceFile())
                    && one.file().changeTime().isAfter(other.file().changeTime())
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
        return copies.ofFormerGrids().stream().anyMatch(copy -> copy.isOf(grid));
    }

    private Optional<Candidate> ownCandidate(SavedFile file) {
        Optional<SavedGridHeader> header = SavedGrid.headerOf(file);
        if (header.isEmpty()
                || header.get().names().isEmpty()
                || !copies.names().contains(header.get().names().get(0))) {
            return Optional.empty();
        }
        return Optional.of(new Candidate(file, header.get()));
    }
}
