package org.griddir.daemon;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.griddir.model.Failure;
import org.griddir.os.UnixUser;
import org.griddir.service.hdfs.HdfsAddresses;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.settings.HadoopHome;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.Reporter;

/** What starting and formatting need of this host, for one resolved configuration. */
record Host(
        Settings settings,
        HostConfig config,
        HadoopHome home,
        Accounts accounts,
        Storage storage,
        RunState state,
        Daemons daemons,
        Reporter progress) {
    /** Refuses a Hadoop of another major version than the grid's. */
    static Host of(Settings settings, HostConfig config, Reporter progress) {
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
        return new LocalKeys(config.configuration());
    }

    HdfsAddresses peers() {
        return new HdfsAddresses(keys().properties());
    }

    Scripts scripts(Daemon daemon) {
        return new Scripts(settings, home, daemon, accounts.of(daemon));
    }

    NameDirs nameDirs() {
        return new NameDirs(keys(), storage, accounts.of(HdfsDaemons.NAME_NODE));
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

    private List<UnixUser> loggingIn(Path dir) {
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
