package org.griddir.doctor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.host.daemon.DaemonEnvironment;
import org.griddir.model.Failure;
import org.griddir.model.Place;
import org.griddir.model.Problems;
import org.griddir.model.ShellWords;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;

/** The kernel's limits, and the files that hold griddir's own secrets. */
record SystemChecks(Path proc, Problems problems) {
    private static final int ENOUGH_FILES = 32_768;
    private static final int MILD_SWAPPINESS = 10;
    private static final int OPEN_TO_OTHERS = 077;
    private static final Pattern HARD_LIMIT = Pattern.compile("Max open files +\\S+ +(\\d{1,9}) ");

    void checkSwap() {
        String swappiness = read("sys/vm/swappiness").strip();
        if (read("swaps").lines().count() > 1
                && swappiness.matches("\\d+")
                && Integer.parseInt(swappiness) > MILD_SWAPPINESS) {
            problems.warning(
                    "swap",
                    Place.of("this host"),
                    "swap is on with vm.swappiness " + swappiness
                            + ", and a JVM that is swapped out misses its heartbeats. Set vm.swappiness = 1 in /etc/sysctl.d, or turn swap off.");
        }
    }

    /** A JVM raises its own limit to the hard one, and a daemon that is not running would inherit this process's. */
    void checkOpenFiles(DaemonEnvironment daemon) {
        Matcher limit =
                HARD_LIMIT.matcher(read(daemon.pid().map(String::valueOf).orElse("self") + "/limits"));
        if (limit.find() && Integer.parseInt(limit.group(1)) < ENOUGH_FILES) {
            problems.warning(
                    "open-files",
                    Place.of(daemon.daemon().name()),
                    "it may open only " + limit.group(1)
                            + " files, which a busy grid exceeds. Start it by griddir's unit or init script, or after: ulimit -n 65536");
        }
    }

    void checkSecrets(Settings settings) {
        for (Option option : List.of(Option.PASSWORD_FILE, Option.KEY_FILE, Option.KEYTAB)) {
            settings.path(option).ifPresent(file -> checkSecret(option, file));
        }
    }

    private void checkSecret(Option option, Path file) {
        try {
            if (((int) Files.getAttribute(file, "unix:mode") & OPEN_TO_OTHERS) != 0) {
                problems.error(
                        "readable-secret",
                        Place.of(file.toString()),
                        "others than its owner can get at this " + option.key() + ". Run: chmod 600 "
                                + ShellWords.quote(file.toString()));
            }
        } catch (IOException e) {
            problems.error(
                    "readable-secret",
                    Place.of(file.toString()),
                    Failure.cannot("read the " + option.key(), e).getMessage() + ". Correct that setting.");
        }
    }

    private String read(String file) {
        try {
            return Files.readString(proc.resolve(file));
        } catch (IOException notOnThisKernel) {
            return "";
        }
    }
}
