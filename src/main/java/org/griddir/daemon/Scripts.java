package org.griddir.daemon;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.griddir.model.Failure;
import org.griddir.os.Mounts;
import org.griddir.os.Program;
import org.griddir.os.ProgramResult;
import org.griddir.os.UnixUser;
import org.griddir.render.RunLayout;
import org.griddir.settings.HadoopHome;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.Launch;

/** Hadoop's scripts, as one daemon's user runs them. They source text from the directory, so root never does. */
final class Scripts {
    private static final List<String> PASSED_ON = List.of("LANG", "LC_ALL", "TZ", "KRB5_CONFIG");
    private static final String PRINT_VARIABLE = """
            variable=$1 otherwise=$2 files=("${@:3}")
            set --
            for file in "${files[@]}"; do [ ! -f "$file" ] || . "$file"; done >/dev/null 2>&1
            printf %s "${!variable:-${!otherwise}}"
            """;

    private final Settings settings;
    private final HadoopHome home;
    private final Daemon daemon;
    private final UnixUser user;
    private final Map<String, String> variables = new TreeMap<>();

    Scripts(Settings settings, HadoopHome home, Daemon daemon, UnixUser user) {
        this.settings = settings;
        this.home = home;
        this.daemon = daemon;
        this.user = user;
        settings.environment().forEach((name, value) -> {
            if (PASSED_ON.contains(name)) {
                variables.put(name, value);
            }
        });
        javaHome().ifPresent(java -> variables.put("JAVA_HOME", java.toString()));
    }

    UnixUser user() {
        return user;
    }

    ProgramResult run(Launch launch) {
        return program(launch, Map.of()).run();
    }

    Program program(Launch launch, Map<String, String> more) {
        List<String> command = new ArrayList<>(List.of(
                home.program(launch.script()).toString(),
                "--config",
                settings.confDir().toString()));
        command.addAll(launch.arguments());
        return asUser(command, more);
    }

    Path pidDir() {
        return new RunLayout(settings.stateDir(), Optional.empty()).pidRoot().resolve(user.name());
    }

    Optional<Path> logDir() {
        return Optional.of(variable(daemon.launcher().logDirVariable(home.version()), "HADOOP_LOG_DIR"))
                .filter(dir -> dir.matches("/\\P{Cc}*"))
                .map(Path::of);
    }

    /** Only the scripts can tell, since an environment file may hold any code. */
    String variable(String name, String otherwise) {
        List<String> command = new ArrayList<>(List.of("bash", "-c", PRINT_VARIABLE, "bash", name, otherwise));
        daemon.launcher()
                .environmentFiles(home.version())
                .forEach(file -> command.add(settings.confDir().resolve(file).toString()));
        Map<String, String> known = Map.of(
                "HADOOP_HOME", home.dir().toString(),
                "HADOOP_PREFIX", home.dir().toString(),
                "HADOOP_CONF_DIR", settings.confDir().toString());
        return asUser(command, known).run().output();
    }

    /** The scripts refuse to start while any process has the number that an old pid file holds. */
    void removePidFile() {
        user.run("find", pidDir().toString(), "-maxdepth", "1", "-name", "*-" + daemon.name() + ".pid", "-delete");
    }

    /** A daemon that cannot read its conf dir would run on Hadoop's defaults. */
    void refuseUnreadable() {
        for (Path needed : List.of(home.program("hadoop"), settings.confDir().resolve("hadoop-env.sh"))) {
            if (!user.passes("-r", needed)) {
                throw Failure.wrong(user.name() + " cannot read " + needed
                        + ". Let that user read it and enter the folders above.");
            }
        }
    }

    Program asUser(List<String> command, Map<String, String> more) {
        Map<String, String> all = new TreeMap<>(variables);
        all.putAll(more);
        return user.program(command, all);
    }

    /** The caller's, else that of the java on the caller's PATH, else griddir's own. hadoop-env.sh may name another. */
    private Optional<Path> javaHome() {
        Map<String, String> environment = settings.environment();
        Stream<Path> onPath = Stream.of(environment.getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> Path.of(folder, "java"))
                .filter(java -> java.isAbsolute() && Files.isExecutable(java))
                .map(java -> Mounts.throughLinks(java).resolve("../..").normalize());
        return Stream.of(
                        Stream.ofNullable(environment.get("JAVA_HOME")).map(Path::of),
                        onPath,
                        Stream.of(Path.of(System.getProperty("java.home"))))
                .flatMap(Function.identity())
                .filter(dir -> dir.isAbsolute() && user.passes("-x", dir.resolve("bin/java")))
                .findFirst();
    }
}
