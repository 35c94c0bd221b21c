package org.griddir.os;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.model.Failure;

/** Tells which folders would land on the wrong disk because their own is not mounted. */
public final class Mounts {
    private static final Pattern WHITESPACE = Pattern.compile("\\s+");
    private static final Pattern OCTAL_ESCAPE = Pattern.compile("\\\\[0-7]{3}");

    private final Path fstab;

    public Mounts(Path fstab) {
        this.fstab = fstab;
    }

    /** The mount point above the path, if there is one that fstab lists and that has nothing mounted. */
    public Optional<Path> missingAbove(Path path) {
        Path real = throughLinks(path);
        for (Path listed : pointsIn(fstab)) {
            Path point = throughLinks(listed);
            if (point.getNameCount() > 0
                    && real.startsWith(point)
                    && !pointsIn(Path.of("/proc/self/mounts")).contains(point)) {
                return Optional.of(point);
            }
        }
        return Optional.empty();
    }

    /** Resolves as much of the path as exists. */
    public static Path throughLinks(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            Path parent = path.getParent();
            if (parent == null) {
                return path;
            }
            return throughLinks(parent).resolve(parent.relativize(path)).normalize();
        }
    }

    private static List<Path> pointsIn(Path table) {
        List<Path> points = new ArrayList<>();
        for (String line : read(table).split("\n")) {
            String[] fields = WHITESPACE.split(line.strip());
            if (fields.length > 1 && !fields[0].startsWith("#") && fields[1].startsWith("/")) {
                points.add(Path.of(unescape(fields[1])));
            }
        }
        return points;
    }

    private static String unescape(String field) {
        return OCTAL_ESCAPE
                .matcher(field)
                .replaceAll(escape -> Matcher.quoteReplacement(escape.group().translateEscapes()));
    }

    private static String read(Path table) {
        if (Files.notExists(table)) {
            return "";
        }
        try {
            return new String(Files.readAllBytes(table), UTF_8);
        } catch (IOException e) {
            throw Failure.cannot("read " + table, e);
        }
    }
}
