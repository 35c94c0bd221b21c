package org.griddir.doctor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.griddir.check.Findings;
import org.griddir.daemon.DaemonEnvironment;
import org.griddir.model.Failure;
import org.griddir.model.Place;
import org.griddir.model.Problems;
import org.griddir.settings.HadoopHome;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.HostConfig;

/** Runs every check of this host. */
public final class Doctor {
    private Doctor() {}

    /** A grid that cannot be read is one more finding, and the checks that need none still run. */
    public static Findings examine(Settings settings, Supplier<HostConfig> reading, Path proc) {
        Problems problems = new Problems();
        SystemChecks system = new SystemChecks(proc, problems);
        system.swap();
        system.secrets(settings);
        try {
            examine(settings, reading.get(), proc, problems);
        } catch (Failure failure) {
            if (failure.kind() == Failure.Kind.USAGE) {
                throw failure;
            }
            failure.problems().forEach(problems::add);
            if (failure.problems().isEmpty()) {
                problems.error("grid", Place.of("this host"), failure.getMessage());
            }
        }
        return new Findings(problems.list(), 0);
    }

    private static void examine(Settings settings, HostConfig config, Path proc, Problems problems) {
        List<DaemonEnvironment> daemons = new ArrayList<>();
        config.daemons()
                .forEach(daemon -> attempt(
                        "user",
                        daemon.name(),
                        problems,
                        () -> daemons.add(new DaemonEnvironment(settings, config, daemon))));
        NetworkChecks network = new NetworkChecks(config, problems);
        network.names();
        network.masters();
        for (DaemonEnvironment daemon : daemons) {
            network.ports(daemon);
            new StorageChecks(daemon, proc, problems).run();
            new SystemChecks(proc, problems).openFiles(daemon);
        }
        if (!daemons.isEmpty()) {
            attempt("hadoop-version", "hadoop-home", problems, () -> {
                HadoopHome home = HadoopHome.forVersion(settings, config.version());
                new VersionChecks(home, problems).run(config, daemons);
                daemons.forEach(daemon -> new ExecutorChecks(config, daemon, problems).run(settings, home));
            });
        }
    }

    private static void attempt(String rule, String place, Problems problems, Runnable check) {
        try {
            check.run();
        } catch (Failure failure) {
            problems.error(rule, Place.of(place), failure.getMessage());
        }
    }
}
