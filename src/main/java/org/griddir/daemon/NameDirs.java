package org.griddir.daemon;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.griddir.model.Failure;
import org.griddir.os.ProgramResult;
import org.griddir.os.UnixUser;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.spi.daemon.StorageKey;

/** The folders in which this host's NameNode keeps the file system, seen with its user's eyes. */
record NameDirs(LocalKeys keys, Storage storage, UnixUser owner) {
    List<Folder> folders() {
        return storage.foldersOf(HdfsDaemons.NAME_NODE, owner);
    }

    String listed() {
        return String.join(
                ", ", folders().stream().map(folder -> folder.path().toString()).toList());
    }

    /** An unmounted disk looks just like one that was never formatted. */
    Optional<String> unmounted() {
        return folders().stream()
                .flatMap(folder -> storage.unmounted(folder).stream())
                .findFirst();
    }

    void refuseUnmounted() {
        Optional<String> unmounted = unmounted();
        if (unmounted.isPresent()) {
            throw Failure.wrong(unmounted.get());
        }
    }

    /** The elements of the lists whose place only the NameNode can tell. */
    List<String> unlocated() {
        return HdfsDaemons.NAME_NODE.storage().stream()
                .flatMap(key -> keys.locations(key, owner).stream())
                .filter(location -> location.path().isEmpty())
                .map(StorageKey.Location::text)
                .toList();
    }

    /** Those that hold anything, or of which it cannot be told. */
    List<Path> occupied() {
        return folders().stream()
                .filter(folder -> !holdsOnly(folder, ""))
                .map(Folder::path)
                .toList();
    }

    /** Whether there is nothing for a NameNode to start from. */
    boolean areBlank() {
        return unlocated().isEmpty() && folders().stream().allMatch(folder -> holdsOnly(folder, "lost+found"));
    }

    private boolean holdsOnly(Folder folder, String ignored) {
        return !folder.exists()
                || owner.run(
                                "ls",
                                "-A",
                                "--ignore=" + ignored,
                                "--",
                                folder.path().toString())
                        .equals(new ProgramResult(0, ""));
    }
}
