package org.griddir.daemon;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.griddir.hadoop.Daemon;
import org.griddir.model.Failure;
import org.griddir.resolve.HostConfig;
import org.griddir.settings.HadoopHome;
import org.griddir.settings.Settings;

/** What starting and formatting need of this host, for one resolved configuration. */
record Host(
        Settings settings,
        HostConfig config,
        HadoopHome home,
        Accounts accounts,
        Storage storage,
        RunState state,
        Daemons daemons,
        Progress progress) {
    /** Refuses a Hadoop of another major version than the grid's. */
    static Host of(Settings settings, HostConfig config, Progress progress) {
        return new Host(
                settings,
                config,
                HadoopHome.forVersion(settings, config.version()),
                new Accounts(settings),
                Storage.of(settings, config, progress),
                new RunState(settings.stateDir()),
                new Daemons(settings, progress),
                progress);
    }

    LocalKeys keys() {
        return new LocalKeys(config.properties());
    }

    Peers peers() {
        return new Peers(keys());
    }

    Scripts scripts(Daemon daemon) {
        return new Scripts(settings, home, daemon, accounts.of(daemon));
    }

    NameDirs nameDirs() {
        return new NameDirs(keys(), storage, accounts.of(Daemon.NAME_NODE));
    }

    /** Gives the daemon's scripts their pid and log folders, and returns its logs from now on. */
    Logs prepareScripts(Daemon daemon) {
        Scripts scripts = scripts(daemon);
        scripts.refuseUnreadable();
        Optional<Path> logDir = scripts.logDir();
        provide(Folder.of(scripts.pidDir(), scripts.user(), 0755));
        logDir.ifPresent(
                dir -> provide(Folder.shared(dir, scripts.user(), Files.exists(dir) ? List.of() : loggingIn(dir))));
        scripts.removePidFile();
        return new Logs(daemon, scripts.user(), logDir, Instant.now());
    }

    private List<Account> loggingIn(Path dir) {
        return config.daemons().stream()
                .filter(daemon -> accounts.find(daemon).isPresent()
                        && scripts(daemon).logDir().equals(Optional.of(dir)))
                .map(accounts::of)
                .toList();
    }

    private void provide(Folder folder) {
        storage.provide(folder).ifPresent(obstacle -> {
            throw Failure.wrong(obstacle);
        });
    }
}
