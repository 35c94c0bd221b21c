package org.griddir.doctor;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.griddir.config.Configuration;
import org.griddir.host.daemon.DaemonEnvironment;
import org.griddir.model.Failure;
import org.griddir.model.Place;
import org.griddir.model.Problems;
import org.griddir.model.ShellWords;
import org.griddir.settings.HadoopHome;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.SetuidExecutor;

/** Whether the setuid program that runs tasks, and its .cfg, are as that program demands and agree with the settings. */
record ExecutorChecks(
        SetuidExecutor executor, Configuration configuration, DaemonEnvironment daemon, Problems problems) {
    private static final int SETUID = 04000;
    private static final int GROUP_MAY_RUN = 010;
    private static final int WRITABLE_BY_OTHERS = 022;
    private static final int OPEN_TO_ALL = 007;

    void run(Settings settings, HadoopHome home) {
        if (!configuration.text(executor.classKey()).orElse("").endsWith(executor.className())) {
            return;
        }
        Path program = programIn(home.dir());
        try {
            checkProgram(program);
        } catch (IOException e) {
            error(
                    program,
                    Failure.cannot("read it", e).getMessage() + ". Install Hadoop's native " + executor.program()
                            + " there.");
        }
        Path file = configFileIn(settings.localDir(), home.dir());
        try {
            checkOnlyRootCanChange(file);
            checkContent(file);
        } catch (IOException e) {
            error(file, Failure.cannot("read it", e).getMessage() + ". Write it there, as root.");
        }
    }

    private Path programIn(Path install) {
        String stated = executor.pathKey().flatMap(configuration::text).orElse("");
        if (stated.matches("/\\P{Cc}*")) {
            return Path.of(stated);
        }
        return install.resolve("bin").resolve(executor.program());
    }

    // The programs have the place compiled in: by default beside themselves, in packages the conf dir.
    private Path configFileIn(Path localDir, Path install) {
        for (Path folder : List.of(localDir, install.resolve("etc/hadoop"), install.resolve("conf"))) {
            if (Files.exists(folder.resolve(executor.configFile()))) {
                return folder.resolve(executor.configFile());
            }
        }
        return localDir.resolve(executor.configFile());
    }

    private void checkProgram(Path program) throws IOException {
        int mode = (int) Files.getAttribute(program, "unix:mode");
        String group =
                Files.readAttributes(program, PosixFileAttributes.class).group().getName();
        String wanted = configuration.text(executor.groupKey()).orElse(group);
        boolean hasRightMode = (mode & SETUID) != 0 && (mode & OPEN_TO_ALL) == 0 && (mode & GROUP_MAY_RUN) != 0;
        if (!onlyRootCanChange(program) || !hasRightMode || !group.equals(wanted)) {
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

    private void checkOnlyRootCanChange(Path file) throws IOException {
        for (Path level = file.toRealPath(); level != null; level = level.getParent()) {
            if (!onlyRootCanChange(level)) {
                error(
                        file,
                        executor.program() + " refuses it while anyone but root can change " + level
                                + ". Give that to root, with no write permission for others.");
                return;
            }
        }
    }

    private void checkContent(Path file) throws IOException {
        Properties lines = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            lines.load(in);
        }
        String groupKey = executor.groupKey();
        if (!lines.containsKey(groupKey)) {
            error(
                    file,
                    "it names no group. Add: " + groupKey + "="
                            + configuration.text(groupKey).orElse("GROUP"));
        }
        checkAgrees(file, lines, groupKey, configuration.text(groupKey));
        for (String key : executor.agreedKeys()) {
            checkAgrees(file, lines, key, configuration.text(key));
        }
        Optional<String> logDirKey = executor.logDirKey();
        if (logDirKey.isPresent() && lines.containsKey(logDirKey.get())) {
            checkAgrees(file, lines, logDirKey.get(), daemon.logDir().map(Path::toString));
        }
    }

    private void checkAgrees(Path file, Properties lines, String key, Optional<String> inGrid) {
        String written = lines.getProperty(key);
        if (written == null || inGrid.isEmpty() || inGrid.get().contains("${")) {
            return;
        }
        if (!itemsOf(inGrid.get()).equals(itemsOf(written))) {
            error(
                    file,
                    "it has " + key + "=" + written.strip() + ", which the grid does not, so tasks fail. Write: " + key
                            + "=" + inGrid.get());
        }
    }

    private static Set<String> itemsOf(String list) {
        return Stream.of(list.replaceAll("#.*", "").split(","))
                .map(item -> item.strip().replaceAll("^file:(//)?|/+$", ""))
                .collect(Collectors.toSet());
    }

    private static boolean onlyRootCanChange(Path path) throws IOException {
        return (int) Files.getAttribute(path, "unix:uid") == 0
                && ((int) Files.getAttribute(path, "unix:mode") & WRITABLE_BY_OTHERS) == 0;
    }

    private void error(Path path, String message) {
        problems.error("executor", Place.of(path.toString()), message);
    }
}
