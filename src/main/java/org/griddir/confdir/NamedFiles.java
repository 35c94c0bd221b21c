package org.griddir.confdir;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.model.Failure;

/** The files of a foreign conf dir that the new settings still name, such as a key store or a topology script. */
final class NamedFiles {
    /** Hadoop or its setuid programs open these with no setting to name them. */
    private static final List<String> NAMED_BY_HADOOP =
            List.of("taskcontroller.cfg", "container-executor.cfg", "ssl-server.xml", "ssl-client.xml");

    private static final String NAME_PART = "[\\w.+@~-]";
    private static final int DEPTH = 8;

    private NamedFiles() {}

    static void refuseToLose(Path confDir, Contents contents) throws IOException {
        List<String> losses = new ArrayList<>();
        for (String name : wouldGo(confDir, contents)) {
            namer(name, confDir, contents).ifPresent(namer -> losses.add("  " + name + ", which " + namer));
        }
        if (!losses.isEmpty()) {
            throw Failure.wrong("taking over " + confDir + " would lose:\n" + String.join("\n", losses)
                    + "\nCopy each to the local dir with cp -a, or add it to the grid as a file entry."
                    + " Nothing was changed.");
        }
    }

    /** Paths below the conf dir. */
    private static List<String> wouldGo(Path confDir, Contents contents) throws IOException {
        if (!Files.isDirectory(confDir)) {
            return List.of();
        }
        Path real = confDir.toRealPath();
        Set<String> staying = contents.names();
        try (Stream<Path> paths = Files.walk(real, DEPTH)) {
            return paths.filter(path -> !path.equals(real) && Files.exists(path))
                    .map(real::relativize)
                    .filter(path -> !staying.contains(path.toString()) && !isBehindLink(path, contents))
                    .map(Path::toString)
                    .sorted()
                    .toList();
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    private static boolean isBehindLink(Path relative, Contents contents) {
        Path folder = contents.links().get(relative.getName(0).toString());
        return folder != null && Files.exists(folder.resolve(relative.subpath(1, relative.getNameCount())));
    }

    private static Optional<String> namer(String name, Path confDir, Contents contents) {
        if (NAMED_BY_HADOOP.contains(name)) {
            return Optional.of("Hadoop opens by that name");
        }
        // By the conf dir's path, by a variable such as ${HADOOP_CONF_DIR}, or as a whole value: a class path resource.
        Pattern mention = Pattern.compile("(?:(?:" + Pattern.quote(confDir.toString())
                + "|(?i:conf[._]dir)[}\"']*|/conf|/etc/hadoop)/+|<value>\\s*(?=[^<]*\\.))" + Pattern.quote(name)
                + "(?!" + NAME_PART + "|/" + NAME_PART + ")");
        return contents.files().stream()
                .filter(file -> file.content()
                        .text()
                        .lines()
                        .anyMatch(line -> !line.strip().startsWith("#")
                                && mention.matcher(line).find()))
                .findFirst()
                .map(file -> file.name() + " names");
    }
}
