package org.griddir.daemon;

import java.util.List;
import java.util.Optional;
import org.griddir.hadoop.StartArguments;
import org.griddir.os.UnixUser;
import org.griddir.settings.HadoopHome;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.Launch;
import org.griddir.spi.daemon.Reporter;

/** Says what a boot would create and start, and what is plainly in its way. It changes nothing. */
public final class DryRun {
    private final Settings settings;
    private final HostConfig config;
    private final Reporter progress;
    private final Accounts accounts;
    private final Storage storage;
    private final StartChecks checks;

    public DryRun(Settings settings, HostConfig config, Safeguards safeguards, Reporter progress) {
        this.settings = settings;
        this.config = config;
        this.progress = progress;
        this.accounts = new Accounts(settings);
        this.storage = Storage.of(settings, config, progress);
        this.checks = new StartChecks(settings, config, storage, safeguards);
    }

    /** A host may be looked at before it has Hadoop and its users; a Hadoop of the wrong version is still refused. */
    public void describe(List<Daemon> daemons, List<String> arguments) {
        if (HadoopHome.find(settings, config.version()).isPresent()) {
            HadoopHome.forVersion(settings, config.version());
        } else if (!daemons.isEmpty()) {
            progress.note("This host has no Hadoop yet. Install it, and set " + Option.HADOOP_HOME.key() + ".");
        }
        Daemons running = new Daemons(settings, progress);
        for (Daemon daemon : daemons) {
            running.running(daemon)
                    .ifPresentOrElse(
                            process -> progress.result(daemon, "already running (pid " + process.pid() + ")"),
                            () -> describe(daemon, arguments));
        }
    }

    private void describe(Daemon daemon, List<String> arguments) {
        String name = accounts.nameFor(daemon);
        UnixUser self = UnixUser.self();
        UnixUser user = accounts.find(daemon).orElseGet(() -> {
            progress.note("This host has no user " + name + " yet, for the " + daemon.name() + ".");
            return new UnixUser(name, self.uid(), self.gid(), self.groups(), self.home());
        });
        Optional<StartChecks.Obstacle> obstacle = checks.obstacleTo(daemon, user, arguments);
        if (obstacle.isPresent() && !obstacle.get().isNewNameNode()) {
            progress.result(daemon, "would not start: " + obstacle.get().refusal());
            return;
        }
        for (Folder folder : storage.foldersOf(daemon, user)) {
            Optional<String> unmounted = storage.unmounted(folder);
            unmounted.ifPresent(progress::note);
            if (unmounted.isEmpty() && !folder.exists()) {
                progress.result(daemon, "would create %s with mode %04o".formatted(folder.path(), folder.mode()));
            }
        }
        if (obstacle.isPresent()) {
            progress.note("The namenode is not formatted, and would not start before: griddir format");
        }
        Launch start = daemon.launcher().start(daemon, config.version());
        if (StartArguments.runRollbackTool(daemon, config.version(), arguments)) {
            progress.result(daemon, "would roll back, and lose all that was written since the upgrade");
        } else {
            start = start.with(arguments);
        }
        progress.result(
                daemon,
                "would start as " + name + ": " + start.script() + " --config " + settings.confDir() + " "
                        + String.join(" ", start.arguments()));
    }
}
