package org.griddir.daemon;

import java.nio.file.Path;
import java.util.List;
import org.griddir.hadoop.Daemon;
import org.griddir.hadoop.StorageKey;
import org.griddir.model.Failure;

/** The folders in which this host's NameNode keeps the file system, seen with its user's eyes. */
record NameDirs(LocalKeys keys, Storage storage, Account owner) {
    List<Folder> folders() {
        return storage.foldersOf(Daemon.NAME_NODE, owner);
    }

    String listed() {
        return String.join(
                ", ", folders().stream().map(folder -> folder.path().toString()).toList());
    }

    /** An unmounted disk looks just like one that was never formatted. */
    void refuseUnmounted() {
        folders().stream()
                .flatMap(folder -> storage.unmounted(folder).stream())
                .findFirst()
                .ifPresent(reason -> {
                    throw Failure.wrong(reason);
                });
    }

    /** The elements of the lists whose place only the NameNode can tell. */
    List<String> unlocated() {
        return StorageKey.of(Daemon.NAME_NODE).stream()
                .flatMap(key -> keys.locations(key, owner).stream())
                .filter(location -> location.path().isEmpty())
                .map(StorageKey.Location::text)
                .toList();
    }

    /** Those that hold anything, or of which it cannot be told. */
    List<Path> occupied() {
        return folders().stream()
                .filter(Folder::exists)
                .map(Folder::path)
                .filter(path -> !owner.run("ls", "-A", "--", path.toString()).equals(new Outcome(0, "")))
                .toList();
    }

    boolean areBlank() {
        return unlocated().isEmpty() && occupied().isEmpty();
    }
}
