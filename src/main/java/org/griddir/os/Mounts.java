package org.griddir.os;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.model.Failure;

/** Tells which folders would land on the wrong disk because their own is not mounted. */
public final class Mounts {
    private static final Pattern OCTAL_ESCAPE = Pattern.compile("\\\\[0-7]{3}");

    private final Path fstab;

    public Mounts(Path fstab) {
        this.fstab = fstab;
    }

    /** The mount point above the path, if there is one that fstab lists and that has nothing mounted. */
    public Optional<Path> missingAbove(Path path) {
        Path real = throughLinks(path);
        List<Path> mounted = pointsIn(Path.of("/proc/self/mounts"));
        return pointsIn(fstab).stream()
                .map(Mounts::throughLinks)
                .filter(point -> point.getNameCount() > 0 && real.startsWith(point) && !mounted.contains(point))
                .findFirst();
    }

    private static List<Path> pointsIn(Path table) {
        if (Files.notExists(table)) {
            return List.of();
        }
        try {
            return new String(Files.readAllBytes(table), UTF_8)
                    .lines()
                    .map(line -> line.strip().split("\\s+"))
                    .filter(fields -> fields.length > 1 && !fields[0].startsWith("#") && fields[1].startsWith("/"))
                    .map(fields -> OCTAL_ESCAPE
                            .matcher(fields[1])
                            .replaceAll(escape ->
                                    Matcher.quoteReplacement(escape.group().translateEscapes())))
                    .map(Path::of)
                    .toList();
        } catch (IOException e) {
            throw Failure.cannot("read " + table, e);
        }
    }

    /** Resolves as much of the path as exists. */
    public static Path throughLinks(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            Path parent = path.getParent();
            return parent == null
                    ? path
                    : throughLinks(parent).resolve(parent.relativize(path)).normalize();
        }
    }
}
