package org.griddir.service.hadoop.host;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.griddir.model.Failure;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Quotes;
import org.griddir.os.ProgramResult;
import org.griddir.service.hadoop.HadoopLauncher;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.Launch;
import org.griddir.spi.host.Lifecycle;
import org.griddir.spi.host.LocalDaemon;

/** What holds for every daemon that Hadoop's scripts start. */
public class HadoopLifecycle implements Lifecycle {
    /** How long a daemon idles before it is taken to wait for a master. */
    protected static final Duration WAITING_FOR_MASTER = Duration.ofSeconds(3);

    private static final List<String> TOOLS = List.of(
            "application",
            "dfs",
            "dfsadmin",
            "fsck",
            "haadmin",
            "hsadmin",
            "job",
            "mradmin",
            "node",
            "queue",
            "rmadmin");

    protected final LocalDaemon local;
    private final HadoopLauncher launcher;

    public HadoopLifecycle(LocalDaemon local, HadoopLauncher launcher) {
        this.local = local;
        this.launcher = launcher;
    }

    // In the background nobody could answer a tool's questions, and Hadoop would ask them forever.
    @Override
    public void checkArguments(List<String> arguments) {
        Daemon daemon = local.daemon();
        Optional<String> tool = daemon.exitArguments().firstThatExits(arguments, version());
        if (tool.isPresent()) {
            throw Failure.usage("with " + tool.get() + " the " + daemon.name()
                    + " does one job and exits, and may ask questions. Run that in a terminal, as the daemon's user: "
                    + tool().script() + " --config " + local.paths().confDir() + " " + daemon.name() + " "
                    + String.join(" ", arguments));
        }
    }

    @Override
    public boolean isTurnedAway(String log) {
        String sinceLastStart = log.substring(log.lastIndexOf("STARTUP_MSG") + 1);
        return !local.daemon().role().isMaster()
                && sinceLastStart.toLowerCase(Locale.ROOT).contains("disallowed");
    }

    @Override
    public ProgramResult admin(List<String> words) {
        if (!TOOLS.contains(words.get(0))) {
            throw Failure.usage(
                    Quotes.of(words.get(0)) + " is not one of the admin tools: " + String.join(", ", TOOLS));
        }
        return runAsAdmin(tool().with(words));
    }

    protected final HadoopVersion version() {
        return local.config().version();
    }

    protected final Launch tool(String... arguments) {
        return launcher.tool(version(), arguments);
    }

    protected final ProgramResult runAsAdmin(Launch launch) {
        return new AdminTools(local).run(launch);
    }

    protected static boolean isAtLeast(Duration time, Duration least) {
        return time.compareTo(least) >= 0;
    }
}
