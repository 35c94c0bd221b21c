package org.griddir.settings;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.model.Failure;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Names;

/**
 * An install of Hadoop. Its version is read from the names of its jars, which costs no JVM.
 *
 * @param release the full version, such as {@code 3.4.1}
 */
public record HadoopHome(Path dir, HadoopVersion version, String release) {
    private static final Pattern CORE_JAR =
            Pattern.compile("hadoop-(?:common|core)-([123]\\.\\d.*)(?<!-tests|-sources)\\.jar");

    /** Those of a tarball of Hadoop 2 or 3, of Hadoop 1 and Bigtop, and of Hadoop 1's own packages. */
    private static final List<String> JAR_FOLDERS = List.of("share/hadoop/common", "", "share/hadoop");

    /** Bigtop, and the distributions that follow it, keep these in folders beside that of Hadoop Common. */
    private static final List<Part> PARTS = List.of(
            new Part("-hdfs", "hdfs", "HADOOP_HDFS_HOME"),
            new Part("-mapreduce", "mapred", "HADOOP_MAPRED_HOME"),
            new Part("-yarn", "yarn", "HADOOP_YARN_HOME"));

    private record Part(String suffix, String script, String variable) {}

    /** The install for a grid of the given version. One of another major version is refused. */
    public static HadoopHome forVersion(Settings settings, HadoopVersion version) {
        String fix = "Set hadoop-home." + version + " to the folder of a Hadoop " + version + ".";
        HadoopHome home = find(settings, version)
                .orElseThrow(() -> Failure.wrong(
                        "found no Hadoop: hadoop-home and HADOOP_HOME are not set, and the PATH has no hadoop. "
                                + fix));
        if (home.version != version) {
            throw Failure.wrong("the grid runs Hadoop " + version + ", but " + home.dir + " holds Hadoop "
                    + home.release + ". " + fix);
        }
        return home;
    }

    /** The install that would be used for a grid of the given version, whichever version it turns out to hold. */
    public static Optional<HadoopHome> find(Settings settings, HadoopVersion version) {
        return settings.path(Option.HADOOP_HOME, version.toString())
                .map(dir -> named(dir, "hadoop-home"))
                .or(() -> Optional.ofNullable(settings.environment().get("HADOOP_HOME"))
                        .filter(dir -> !dir.isEmpty())
                        .map(dir -> named(Path.of(dir).toAbsolutePath().normalize(), "HADOOP_HOME")))
                .or(() -> onPath(settings.environment().getOrDefault("PATH", "")));
    }

    /** The install in the folder, if it holds one. */
    public static Optional<HadoopHome> at(Path dir) {
        return JAR_FOLDERS.stream()
                .flatMap(folder -> releasesIn(dir.resolve(folder)).stream())
                .flatMap(release ->
                        HadoopVersion.parse(release).map(version -> new HadoopHome(dir, version, release)).stream())
                .findFirst();
    }

    /** One of Hadoop's scripts, such as {@code hdfs}. */
    public Path program(String name) {
        return Stream.concat(binDirs().stream(), homes().stream().map(home -> home.resolve("sbin")))
                .map(folder -> folder.resolve(name))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(
                        () -> Failure.wrong("the Hadoop in " + dir + " has no bin/" + name + ". Install it in full."));
    }

    /** The folders that hold its commands. */
    public List<Path> binDirs() {
        return homes().stream().map(home -> home.resolve("bin")).toList();
    }

    /**
     * What the scripts need to find each other where the parts lie apart, and which Bigtop's wrappers and init scripts
     * export. A NodeManager passes the homes on to its containers.
     */
    public Map<String, String> variables() {
        Map<String, String> variables = new TreeMap<>();
        parts().forEach((name, home) -> variables.put(name, home.toString()));
        if (!variables.isEmpty()) {
            variables.put("HADOOP_COMMON_HOME", dir.toString());
            variables.put("HADOOP_LIBEXEC_DIR", dir.resolve("libexec").toString());
        }
        return variables;
    }

    private List<Path> homes() {
        List<Path> homes = new ArrayList<>(List.of(dir));
        homes.addAll(parts().values());
        return homes;
    }

    /** The homes of the parts that lie beside this folder, or beside the one that it is a link to, by their variables. */
    private Map<String, Path> parts() {
        Map<String, Path> parts = new TreeMap<>();
        for (Part part : PARTS) {
            if (Files.exists(dir.resolve("bin").resolve(part.script()))) {
                continue;
            }
            for (Path common : List.of(dir, realDir())) {
                Path home = Path.of(common + part.suffix());
                if (Files.isRegularFile(home.resolve("bin").resolve(part.script()))) {
                    parts.putIfAbsent(part.variable(), home);
                }
            }
        }
        return parts;
    }

    private Path realDir() {
        try {
            return dir.toRealPath();
        } catch (IOException e) {
            throw Failure.cannot("follow " + dir, e);
        }
    }

    private static HadoopHome named(Path dir, String source) {
        return at(dir).orElseThrow(() -> Failure.wrong(source + " is " + dir + ", which "
                + (Files.isDirectory(dir)
                        ? "has no hadoop-common or hadoop-core jar of Hadoop 1, 2 or 3"
                        : "is not a folder")
                + ". Name the folder that holds bin/hadoop."));
    }

    private static Optional<HadoopHome> onPath(String path) {
        return Stream.of(path.split(File.pathSeparator))
                .map(folder -> Path.of(folder, "hadoop"))
                .filter(program -> program.isAbsolute() && Files.isRegularFile(program) && Files.isExecutable(program))
                .findFirst()
                .map(HadoopHome::around);
    }

    // Bigtop's /usr/bin/hadoop only leads to /usr/lib/hadoop.
    private static HadoopHome around(Path program) {
        try {
            Path prefix = program.toRealPath().resolve("../..").normalize();
            return at(prefix)
                    .or(() -> at(prefix.resolve("lib/hadoop")))
                    .orElseThrow(() -> Failure.wrong("cannot tell which install " + program
                            + " belongs to. Set hadoop-home to the folder that holds Hadoop's bin and jars."));
        } catch (IOException e) {
            throw Failure.cannot("follow " + program, e);
        }
    }

    private static List<String> releasesIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            List<String> releases = new ArrayList<>();
            for (Path file : files) {
                Matcher jar = CORE_JAR.matcher(file.getFileName().toString());
                if (jar.matches()) {
                    releases.add(jar.group(1));
                }
            }
            releases.sort(Names.NATURAL);
            return releases;
        } catch (IOException e) {
            throw Failure.cannot("look for Hadoop in " + folder, e);
        }
    }
}
