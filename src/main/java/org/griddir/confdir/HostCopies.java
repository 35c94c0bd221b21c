package org.griddir.confdir;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.model.GridVersion;

/** The saved copies of one host, in a folder that also has other hosts' where a machine renders for them. */
final class HostCopies {
    private static final Pattern FILE_NAME = Pattern.compile("host@([^@]+)@([^@]+)\\.ldif(\\.unlisted)?");

    /** Its grid and host are spelled as in a file's name. */
    record Copy(SavedFile file, String host, String grid, boolean isSetAside) {
        boolean isOf(String otherGrid) {
            return grid.equals(ClientSavedCopy.inFileName(otherGrid));
        }
    }

    private final Path folder;
    private final List<Copy> copies = new ArrayList<>();
    private final List<String> names;

    HostCopies(Path folder, List<String> ownNames) {
        this.folder = folder;
        this.names = new ArrayList<>(ownNames);
        List<Copy> all = allIn(folder);
        for (String name : ownNames) {
            String spelled = ClientSavedCopy.inFileName(name);
            copies.addAll(
                    all.stream().filter(copy -> copy.host().equals(spelled)).toList());
        }
        if (inUse().isEmpty()) {
            addCopiesOfUnresolvedNames(all);
        }
    }

    /** The host's own names, and then any that it was listed under and cannot find out now. */
    List<String> names() {
        return names;
    }

    /** In the order of the host's names. */
    List<Copy> inUse() {
        return copies.stream().filter(copy -> !copy.isSetAside()).toList();
    }

    Optional<SavedFile> inUseOf(String grid) {
        return inUse().stream().filter(copy -> copy.isOf(grid)).map(Copy::file).findFirst();
    }

    /** The copies of grids that have said that they no longer list the host. */
    List<Copy> ofFormerGrids() {
        List<String> current = inUse().stream().map(Copy::grid).toList();
        return copies.stream().filter(copy -> !current.contains(copy.grid())).toList();
    }

    /** Sets aside its copy under any other name, so that the host never comes back up as what it was. */
    void save(SavedGrid grid) throws IOException {
        SavedFile file = new SavedFile(folder.resolve("host@"
                + ClientSavedCopy.inFileName(grid.header().names().get(0)) + "@"
                + ClientSavedCopy.inFileName(grid.header().grid()) + ".ldif"));
        file.write(grid.text());
        for (Copy copy : inUse()) {
            if (copy.isOf(grid.header().grid())
                    && !copy.file().equals(file)
                    && copy.file().exists()) {
                copy.file().setAside();
            }
        }
    }

    /** The copy keeps the version that dropped the host, so that a replica that lags cannot bring the host back. */
    void setAside(Copy copy, Optional<GridVersion> droppedBy) throws IOException {
        if (!copy.file().exists()) {
            return;
        }
        SavedFile aside = copy.file().setAside();
        if (droppedBy.isPresent()) {
            SavedGrid last = SavedGrid.read(aside);
            aside.write(new SavedGrid(last.grid(), last.header().names(), droppedBy).text());
        }
    }

    // Without DNS a host may not know its listed name. Only its likeliest name counts, as hosts can share an address.
    private void addCopiesOfUnresolvedNames(List<Copy> all) {
        for (Copy copy : all) {
            if (copy.isSetAside()) {
                continue;
            }
            List<String> formerNames =
                    SavedGrid.headerOf(copy.file()).map(SavedGridHeader::names).orElse(List.of());
            if (formerNames.contains(names.get(0))) {
                copies.add(copy);
                if (!names.contains(formerNames.get(0))) {
                    names.add(formerNames.get(0));
                }
            }
        }
    }

    private static List<Copy> allIn(Path folder) {
        List<String> files;
        try {
            files = FileTree.namesIn(folder);
        } catch (IOException unreadable) {
            // The directory may still answer, and saving its answer then reports the error.
            return List.of();
        }
        List<Copy> all = new ArrayList<>();
        for (String name : files) {
            Matcher parts = FILE_NAME.matcher(name);
            if (parts.matches()) {
                all.add(new Copy(
                        new SavedFile(folder.resolve(name)), parts.group(1), parts.group(2), parts.group(3) != null));
            }
        }
        return all;
    }
}
