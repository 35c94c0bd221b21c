package org.griddir.host.storage;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.griddir.os.ProgramResult;
import org.griddir.os.UnixUser;

/** A local folder that a daemon's user needs, and how it is made if it is missing. */
public record Folder(Path path, UnixUser owner, String gid, int mode) {
    private static final int OPEN = 0755;
    private static final String IS_USABLE = "[ -d \"$1\" ] && [ -r \"$1\" ] && [ -w \"$1\" ] && [ -x \"$1\" ]";

    /**
     * Java has no mkdirat, and whoever can write to the parent could swap in a link between two calls by path. So the
     * script holds each folder as its working directory. The new one gets its name last, and so is never half made.
     */
    private static final String MAKE_AS_ROOT = """
            set -e
            enter() { cd -P -- "$1" && [ "$(pwd -P)" = "$1" ] || { echo "$1 leads through a link"; exit 1; }; }
            enter "$1"
            new=$(mktemp -d .griddir.XXXXXXXX)
            trap 'rmdir -- "$new" 2>/dev/null || :' EXIT
            (enter "${1%/}/$new"; [ -z "$(ls -A)" ]; chown -- "$3" .; chmod -- "$4" .)
            mv -nT -- "$new" "$2"
            """;

    public static Folder of(Path path, UnixUser owner, int mode) {
        return new Folder(path, owner, owner.gid(), mode);
    }

    /** For several users: through a group that they share, and otherwise like /tmp. */
    public static Folder shared(Path path, UnixUser owner, List<UnixUser> users) {
        if (users.stream().allMatch(owner::equals)) {
            return of(path, owner, OPEN);
        }
        for (String group : owner.groups()) {
            if (users.stream().allMatch(user -> user.groups().contains(group))) {
                return new Folder(path, owner, group, 0775);
            }
        }
        return of(path, owner, 01777);
    }

    public boolean exists() {
        return Files.exists(path, LinkOption.NOFOLLOW_LINKS);
    }

    /** The folder itself, or the nearest one above it that exists. */
    public Path nearestExisting() {
        return levels().filter(level -> Files.exists(level, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
    }

    Optional<Path> linkOnTheWay() {
        return levels().filter(Files::isSymbolicLink).findFirst();
    }

    ProgramResult makeAsOwner() {
        return owner.run(
                "sh",
                "-c",
                "mkdir -p -m \"$1\" -- \"$3\" && chgrp -- \"+$2\" \"$3\"",
                "sh",
                Integer.toOctalString(mode),
                gid,
                path.toString());
    }

    /** Missing folders above it are left to root, since another user's storage may lie beside this one. */
    ProgramResult makeAsRoot() {
        Path parent = Objects.requireNonNull(path.getParent());
        Folder above = of(parent, UnixUser.self(), OPEN);
        if (!above.exists()) {
            ProgramResult result = above.makeAsRoot();
            if (!result.succeeded()) {
                return result;
            }
        }
        String name = path.getFileName().toString();
        String ids = "+" + owner.uid() + ":+" + gid;
        return UnixUser.self()
                .run("sh", "-c", MAKE_AS_ROOT, "sh", parent.toString(), name, ids, Integer.toOctalString(mode));
    }

    /** For a folder that exists. */
    Optional<String> whyUnusable() {
        if (owner.run("sh", "-c", IS_USABLE, "sh", path.toString()).succeeded()) {
            return Optional.empty();
        }
        if (!Files.isDirectory(path)) {
            return Optional.of(path + " is not a folder.");
        }
        return Optional.of(
                owner.name() + " cannot write in " + path + ", and griddir re-owns nothing. If it is meant for "
                        + owner.name() + ", give it to that user (chown -R) and let the user reach it.");
    }

    private Stream<Path> levels() {
        return Stream.iterate(path, Objects::nonNull, Path::getParent);
    }
}
