package org.griddir.doctor;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.griddir.config.Value;
import org.griddir.daemon.DaemonEnvironment;
import org.griddir.model.Failure;
import org.griddir.model.Place;
import org.griddir.model.Problems;
import org.griddir.model.ShellWords;
import org.griddir.settings.HadoopHome;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.SetuidExecutor;

/** Whether the setuid program that runs tasks, and its .cfg, are as that program demands and agree with the settings. */
record ExecutorChecks(HostConfig config, DaemonEnvironment daemon, Problems problems) {
    private static final String RULE = "executor";
    private static final int SETUID = 04000;
    private static final int GROUP_MAY_RUN = 010;
    private static final int WRITABLE_BY_OTHERS = 022;
    private static final int OPEN_TO_ALL = 007;

    void run(Settings settings, HadoopHome home) {
        daemon.daemon()
                .executor()
                .filter(executor -> value(executor.classKey())
                        .filter(name -> name.endsWith(executor.className()))
                        .isPresent())
                .ifPresent(executor -> {
                    Path program = value("yarn.nodemanager.linux-container-executor.path")
                            .filter(path -> path.matches("/\\P{Cc}*"))
                            .map(Path::of)
                            .orElse(home.dir().resolve("bin").resolve(executor.program()));
                    // The programs have the place compiled in: by default beside themselves, in packages the conf dir.
                    Path file = Stream.of(
                                    settings.localDir(),
                                    home.dir().resolve("etc/hadoop"),
                                    home.dir().resolve("conf"))
                            .map(folder -> folder.resolve(executor.configFile()))
                            .filter(Files::exists)
                            .findFirst()
                            .orElse(settings.localDir().resolve(executor.configFile()));
                    lookAt(
                            program,
                            "Install Hadoop's native " + executor.program() + " there.",
                            () -> program(executor, program));
                    lookAt(file, "Write it there, as root.", () -> configFile(executor, file));
                    lookAt(file, "Write it there, as root.", () -> logDir(file, home));
                });
    }

    private void program(SetuidExecutor executor, Path program) throws IOException {
        int mode = (int) Files.getAttribute(program, "unix:mode");
        String group =
                Files.readAttributes(program, PosixFileAttributes.class).group().getName();
        String wanted = value(executor.groupKey()).orElse(group);
        if (!isRoots(program)
                || (mode & SETUID) == 0
                || (mode & OPEN_TO_ALL) != 0
                || (mode & GROUP_MAY_RUN) == 0
                || !group.equals(wanted)) {
            String path = ShellWords.quote(program.toString());
            error(
                    program,
                    "it must be setuid root, and open to group " + wanted + " alone. Run: chown root:"
                            + ShellWords.quote(wanted) + " " + path + " && chmod 6050 " + path);
        } else if (!daemon.isInGroup((int) Files.getAttribute(program, "unix:gid"))) {
            error(
                    program,
                    daemon.userName() + " is not in its group. Run: usermod -aG " + group + " " + daemon.userName());
        }
    }

    private void configFile(SetuidExecutor executor, Path file) throws IOException {
        for (Path level = file.toRealPath(); level != null; level = level.getParent()) {
            if (!isRoots(level)) {
                error(
                        file,
                        executor.program() + " refuses it while anyone but root can change " + level
                                + ". Give that to root, with no write permission for others.");
                break;
            }
        }
        Properties lines = read(file);
        if (!lines.containsKey(executor.groupKey())) {
            error(
                    file,
                    "it names no group. Add: " + executor.groupKey() + "="
                            + value(executor.groupKey()).orElse("GROUP"));
        }
        Stream.concat(Stream.of(executor.groupKey()), executor.agreedKeys().stream())
                .filter(lines::containsKey)
                .forEach(key -> agree(file, key, lines.getProperty(key), value(key)));
    }

    private void logDir(Path file, HadoopHome home) throws IOException {
        Optional.ofNullable(read(file).getProperty("hadoop.log.dir"))
                .ifPresent(written -> agree(
                        file, "hadoop.log.dir", written, daemon.logDir(home).map(Path::toString)));
    }

    private void agree(Path file, String key, String written, Optional<String> resolved) {
        resolved.filter(value -> !value.contains("${") && !itemsOf(value).equals(itemsOf(written)))
                .ifPresent(value -> error(
                        file,
                        "it has " + key + "=" + written.strip() + ", which the grid does not, so tasks fail. Write: "
                                + key + "=" + value));
    }

    private static Set<String> itemsOf(String list) {
        return Stream.of(list.replaceAll("#.*", "").split(","))
                .map(item -> item.strip().replaceAll("^file:(//)?|/+$", ""))
                .collect(Collectors.toSet());
    }

    private static Properties read(Path file) throws IOException {
        Properties lines = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            lines.load(in);
        }
        return lines;
    }

    private static boolean isRoots(Path path) throws IOException {
        return (int) Files.getAttribute(path, "unix:uid") == 0
                && ((int) Files.getAttribute(path, "unix:mode") & WRITABLE_BY_OTHERS) == 0;
    }

    private interface Look {
        void run() throws IOException;
    }

    private void lookAt(Path path, String fix, Look look) {
        try {
            look.run();
        } catch (IOException e) {
            error(path, Failure.cannot("read it", e).getMessage() + ". " + fix);
        }
    }

    private Optional<String> value(String key) {
        return config.configuration()
                .readBy(daemon.userName())
                .get(key)
                .map(Value::text)
                .map(String::strip)
                .filter(value -> !value.isEmpty());
    }

    private void error(Path path, String message) {
        problems.error(RULE, Place.of(path.toString()), message);
    }
}
