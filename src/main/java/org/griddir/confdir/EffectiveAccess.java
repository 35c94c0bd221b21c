package org.griddir.confdir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.griddir.model.Access;

/** Who can really read a file, given the folders above it, so that a copy elsewhere gets no more readers. */
final class EffectiveAccess {
    private static final int GROUP_READS = 0040;
    private static final int ALL_READ = 0044;

    private EffectiveAccess() {}

    /** The file's own access, less those whom a folder above it keeps out. Folders above the copy too do not count. */
    static Access of(Path file, Path copyFolder) throws IOException {
        Path real = file.toRealPath();
        Path destination = realAncestorOf(copyFolder);
        Access access = UnixAttributes.accessOf(real);
        for (Path folder = real.getParent();
                folder != null && !destination.startsWith(folder);
                folder = folder.getParent()) {
            Access folderAccess = UnixAttributes.accessOf(folder);
            Access.Owner owner = new Access.Owner(
                    ownerOf(access).uid(), ownerOf(folderAccess).gid());
            int searchBitsAsReadBits = (folderAccess.mode() & 0011) << 2;
            access = intersection(access, new Access(searchBitsAsReadBits, Optional.of(owner)));
        }
        return access;
    }

    /** An access that lets in only those whom both let in. */
    static Access intersection(Access first, Access second) throws IOException {
        if (isPublic(second)) {
            return first;
        }
        int ownersBits = first.mode() & 0700;
        if (isPublic(first)) {
            return new Access(ownersBits | (second.mode() & GROUP_READS), second.owner());
        }
        Access.Owner one = ownerOf(first);
        Access.Owner other = ownerOf(second);
        int groupsBits = one.gid() == other.gid() ? first.mode() & second.mode() & GROUP_READS : 0;
        int uid = one.uid() == other.uid() ? one.uid() : CurrentUser.ids().uid();
        return new Access(ownersBits | groupsBits, Optional.of(new Access.Owner(uid, one.gid())));
    }

    private static boolean isPublic(Access access) {
        return (access.mode() & ALL_READ) == ALL_READ;
    }

    private static Access.Owner ownerOf(Access access) {
        return access.owner().orElseThrow();
    }

    // The conf dir itself may be about to be replaced, so its own mode protects nothing.
    private static Path realAncestorOf(Path folder) throws IOException {
        Path ancestor = FileTree.parentOf(folder);
        return Files.exists(ancestor) ? ancestor.toRealPath() : realAncestorOf(ancestor);
    }
}
