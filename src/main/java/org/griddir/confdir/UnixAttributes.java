package org.griddir.confdir;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.griddir.model.Access;

/** A file's mode, owner and change time. */
final class UnixAttributes {
    private UnixAttributes() {}

    /** Of a link itself, not of its target. */
    static Access accessOf(Path path) throws IOException {
        Map<String, Object> attributes = Files.readAttributes(path, "unix:mode,uid,gid", NOFOLLOW_LINKS);
        Access.Owner owner = new Access.Owner(number(attributes, "uid"), number(attributes, "gid"));
        return new Access(number(attributes, "mode") & 0777, Optional.of(owner));
    }

    static void setMode(Path path, int mode) throws IOException {
        Files.setAttribute(path, "unix:mode", mode);
    }

    /** When anything about the file last changed. Unlike its modification time, no tool can set this back. */
    static Instant changeTime(Path file) throws IOException {
        return ((FileTime) Files.getAttribute(file, "unix:ctime")).toInstant();
    }

    private static int number(Map<String, Object> attributes, String name) {
        return (Integer) Objects.requireNonNull(attributes.get(name));
    }
}
