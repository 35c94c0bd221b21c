package org.griddir.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Folders to set up and to look into. */
public final class Folders {
    private Folders() {}

    /** Writes a file that anyone may read, and the folders above it. */
    public static Path put(Path file, String text) {
        return put(file, text.getBytes(UTF_8), "rw-r--r--");
    }

    public static Path put(Path file, byte[] content, String mode) {
        return Scratch.unchecked(() -> {
            Files.createDirectories(file.getParent());
            return chmod(Files.write(file, content), mode);
        });
    }

    public static Path chmod(Path path, String mode) {
        return Scratch.unchecked(() -> Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(mode)));
    }

    public static String modeOf(Path path) {
        return Scratch.unchecked(() -> PosixFilePermissions.toString(Files.getPosixFilePermissions(path)));
    }

    /** A Hadoop configuration of {@code key=value} pairs, which are not escaped. A {@code !} before a key makes it final. */
    public static String xml(String... properties) {
        return Stream.of(properties)
                .map(property -> property.replaceFirst("^!", "").split("=", 2))
                .map(sides -> "<property><name>%s</name><value>%s</value>%s</property>\n"
                        .formatted(sides[0], sides[1], isFinal(sides, properties) ? "<final>true</final>" : ""))
                .collect(joining("", "<configuration>\n", "</configuration>\n"));
    }

    /** The text of each file that a program would find in the folder. */
    public static Map<String, String> visibleIn(Path folder) {
        return Scratch.unchecked(() -> {
            try (Stream<Path> files = Files.list(folder)) {
                return new TreeMap<>(files.filter(Files::isRegularFile)
                        .collect(Collectors.toMap(file -> file.getFileName().toString(), Scratch::read)));
            }
        });
    }

    /** Each path below the folder with its inode and the time of its last change, so that any touch shows. */
    public static List<String> stampsIn(Path folder) {
        return Scratch.unchecked(() -> {
            try (Stream<Path> paths = Files.walk(folder)) {
                return paths.sorted()
                        .map(path -> path + " "
                                + Scratch.unchecked(() -> new TreeMap<>(
                                        Files.readAttributes(path, "unix:ino,ctime", LinkOption.NOFOLLOW_LINKS))))
                        .toList();
            }
        });
    }

    private static boolean isFinal(String[] sides, String... properties) {
        return List.of(properties).contains("!" + sides[0] + "=" + sides[1]);
    }
}
