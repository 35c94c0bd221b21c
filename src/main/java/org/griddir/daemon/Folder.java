package org.griddir.daemon;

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
record Folder(Path path, UnixUser owner, String gid, int mode) {
    private static final int OPEN = 0755;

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

    static Folder of(Path path, UnixUser owner, int mode) {
        return new Folder(path, owner, owner.gid(), mode);
    }

    /** For several users: through a group that they share, and otherwise like /tmp. */
    static Folder shared(Path path, UnixUser owner, List<UnixUser> users) {
        if (users.stream().allMatch(owner::equals)) {
            return of(path, owner, OPEN);
        }
        return owner.groups().stream()
                .filter(group -> users.stream().allMatch(user -> user.groups().contains(group)))
                .findFirst()
                .map(group -> new Folder(path, owner, group, 0775))
                .orElseGet(() -> of(path, owner, 01777));
    }

    boolean exists() {
        return Files.exists(path, LinkOption.NOFOLLOW_LINKS);
    }

    /** The folder itself, or the nearest one above it that exists. */
    Path nearestExisting() {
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
        ProgramResult outcome = above.exists() ? new ProgramResult(0, "") : above.makeAsRoot();
        return outcome.succeeded()
                ? UnixUser.self()
                        .run(
                                "sh",
                                "-c",
                                MAKE_AS_ROOT,
                                "sh",
                                parent.toString(),
                                path.getFileName().toString(),
                                "+" + owner.uid() + ":+" + gid,
                                Integer.toOctalString(mode))
                : outcome;
    }

    boolean isUsable() {
        return owner.run(
                        "sh",
                        "-c",
                        "[ -d \"$1\" ] && [ -r \"$1\" ] && [ -w \"$1\" ] && [ -x \"$1\" ]",
                        "sh",
                        path.toString())
                .succeeded();
    }

    private Stream<Path> levels() {
        return Stream.iterate(path, Objects::nonNull, Path::getParent);
    }
}
