package org.griddir.client;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.griddir.model.Access;
import org.griddir.model.Bytes;
import org.griddir.model.ConfigFile;
import org.griddir.model.Failure;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Origin;
import org.griddir.settings.HadoopHome;
import org.griddir.settings.Settings;

/** The conf dir that the user's Hadoop reads when no grid is named. A client conf dir borrows all but its XML. */
record OwnConfDir(Path path) {
    /** In a client conf dir: the format's version, then the conf dir that it borrows from, if any. */
    private static final String MARKER = "griddir-client.txt";

    private static final String FORMAT = "griddir client conf dir, format 1";
    private static final Pattern BORROWED = Pattern.compile("(hdfs|mapred|yarn)-env\\.sh|hadoop-user-functions\\.sh"
            + "|shellprofile\\.d|(log4j2?|commons-logging)\\.properties|ssl-client\\.xml");

    static Optional<OwnConfDir> find(Settings settings, HadoopVersion version) {
        Installs installs = Installs.of(settings, version);
        Stream<Path> named = Stream.ofNullable(settings.environment().get("HADOOP_CONF_DIR"))
                .filter(dir -> !dir.isEmpty() && !installs.differInVersion())
                .map(dir -> Path.of(dir).toAbsolutePath());
        return Stream.concat(named, installs.fitting().map(OwnConfDir::defaultOf).stream())
                .flatMap(dir -> behind(dir).stream())
                .filter(Files::isDirectory)
                .findFirst()
                .map(OwnConfDir::new);
    }

    /** The conf dir that the user's {@code hadoop} reads now, which may be a client conf dir. */
    static Optional<Path> inUse(Settings settings) {
        String named = settings.environment().getOrDefault("HADOOP_CONF_DIR", "");
        if (!named.isEmpty()) {
            return Optional.of(Path.of(named).toAbsolutePath());
        }
        return Installs.of(settings, HadoopVersion.THREE).usual().map(OwnConfDir::defaultOf);
    }

    static ConfigFile marker(Optional<OwnConfDir> own, Origin origin) {
        String text = FORMAT + "\n" + own.map(dir -> dir.path + "\n").orElse("");
        return new ConfigFile(MARKER, Bytes.of(text), Access.READABLE, origin);
    }

    boolean is(Path dir) {
        try {
            return Files.exists(dir) && Files.isSameFile(path, dir);
        } catch (IOException e) {
            throw Failure.cannot("read " + path, e);
        }
    }

    Map<String, Path> borrowed() {
        try (Stream<Path> files = Files.list(path)) {
            return files.filter(file -> BORROWED.matcher(nameOf(file)).matches() && Files.isReadable(file))
                    .collect(Collectors.toMap(OwnConfDir::nameOf, file -> file));
        } catch (IOException e) {
            throw Failure.cannot("read Hadoop's conf dir " + path, e);
        }
    }

    private static Path defaultOf(HadoopHome home) {
        Path old = home.dir().resolve("conf");
        return Files.exists(old.resolve("hadoop-env.sh")) ? old : home.dir().resolve("etc/hadoop");
    }

    // After `griddir env`, the user's conf dir is itself a client conf dir, and must not come to source itself.
    private static Optional<Path> behind(Path dir) {
        Path marker = dir.resolve(MARKER);
        try {
            return Files.exists(marker)
                    ? Files.readAllLines(marker).stream().skip(1).findFirst().map(Path::of)
                    : Optional.of(dir);
        } catch (IOException e) {
            throw Failure.cannot("read " + marker, e);
        }
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }
}
