package org.griddir.host.storage;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.griddir.os.Mounts;
import org.griddir.os.ProgramResult;
import org.griddir.render.RunLayout;
import org.griddir.settings.Settings;

/** Decides whether root or its owner creates a missing folder, and has it done. */
final class FolderMaker {
    private final Settings settings;
    private final StorageRoots roots;

    FolderMaker(Settings settings) {
        this.settings = settings;
        this.roots = new StorageRoots(settings);
    }

    /** Returns why it could not, if that is so. */
    Optional<String> make(Folder folder) {
        ProgramResult made;
        String hint = "";
        Optional<Path> inStateDir = realPathInStateDir(folder);
        if (!settings.isRoot()) {
            made = folder.makeAsOwner();
        } else if (inStateDir.isPresent()) {
            made = new Folder(inStateDir.get(), folder.owner(), folder.gid(), folder.mode()).makeAsRoot();
        } else {
            hint = whyNotByRoot(folder).orElse("");
            made = hint.isEmpty() ? folder.makeAsRoot() : folder.makeAsOwner();
        }
        if (made.succeeded()) {
            return Optional.empty();
        }
        return Optional.of(
                "cannot create " + folder.path() + " for " + folder.owner().name() + "." + hint + made.ending());
    }

    Optional<String> obstacleTo(Folder folder) {
        Optional<String> hint = settings.isRoot() ? whyNotByRoot(folder) : Optional.of(" Create it for that user.");
        if (hint.isEmpty() || folder.owner().passes("-w", folder.nearestExisting())) {
            return Optional.empty();
        }
        return Optional.of(
                folder.path() + " is missing, and " + folder.owner().name() + " cannot create it." + hint.get());
    }

    private Optional<String> whyNotByRoot(Folder folder) {
        if (!roots.cover(folder.path())) {
            return Optional.of(" Root creates folders only under storage-roots: create it, or add it to that setting.");
        }
        return folder.linkOnTheWay()
                .map(link -> " Root creates nothing through the link " + link + ": create it, or name the real path.");
    }

    /** A user's pid and log folders are not the directory's choice, and links that lead to the state dir are trusted. */
    private Optional<Path> realPathInStateDir(Folder folder) {
        RunLayout layout = new RunLayout(settings.stateDir(), Optional.empty());
        String user = folder.owner().name();
        for (Path root : List.of(layout.pidRoot(), layout.logRoot())) {
            if (root.resolve(user).equals(folder.path())) {
                return Optional.of(Mounts.throughLinks(root).resolve(user));
            }
        }
        return Optional.empty();
    }
}
