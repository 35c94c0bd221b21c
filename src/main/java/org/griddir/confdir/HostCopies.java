package org.griddir.confdir;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.model.Membership;

/** The saved copies of hosts in one folder. There are several where one machine renders for others. */
final class HostCopies {
    private static final Pattern FILE_NAME = Pattern.compile("host@[^@]+@([^@]+)\\.ldif");

    private final Path folder;

    HostCopies(Path folder) {
        this.folder = folder;
    }

    SavedFile fileOf(Membership membership) {
        return new SavedFile(folder.resolve("host@" + SavedCopy.inFileName(membership.host()) + "@"
                + SavedCopy.inFileName(membership.grid().name()) + ".ldif"));
    }

    /** The copies that are listed under one of these names, in their order. */
    List<SavedFile> listedAs(List<String> names, Optional<String> grid) throws IOException {
        List<SavedFile> all = inGrid(grid);
        return names.stream()
                .map(name -> "host@" + SavedCopy.inFileName(name) + "@")
                .flatMap(start -> all.stream()
                        .filter(file -> file.path().getFileName().toString().startsWith(start)))
                .toList();
    }

    /** The copy to fall back on. When DNS is down too, a host may not know its listed name, but it knows its others. */
    Optional<SavedFile> find(List<String> names, Optional<String> grid) throws IOException {
        for (String name : names) {
            List<SavedFile> listed = listedAs(List.of(name), grid);
            if (!listed.isEmpty()) {
                return theOnly(listed);
            }
        }
        List<SavedFile> known = new ArrayList<>();
        for (SavedFile file : inGrid(grid)) {
            if (!Collections.disjoint(SavedGrid.namesIn(file.read()), names)) {
                known.add(file);
            }
        }
        return theOnly(known);
    }

    private static Optional<SavedFile> theOnly(List<SavedFile> files) throws IOException {
        if (files.size() > 1) {
            throw new IOException("this host has several. Choose one with --grid or --host.");
        }
        return files.stream().findFirst();
    }

    private List<SavedFile> inGrid(Optional<String> grid) throws IOException {
        List<SavedFile> files = new ArrayList<>();
        for (String name : Disk.namesIn(folder)) {
            Matcher parts = FILE_NAME.matcher(name);
            if (parts.matches() && (grid.isEmpty() || parts.group(1).equals(SavedCopy.inFileName(grid.get())))) {
                files.add(new SavedFile(folder.resolve(name)));
            }
        }
        return files;
    }
}
