package org.griddir.host.daemon;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.griddir.host.process.DaemonLogs;
import org.griddir.host.process.DaemonScripts;
import org.griddir.host.process.InstalledPaths;
import org.griddir.host.process.SystemdUnits;
import org.griddir.host.state.HostLock;
import org.griddir.host.storage.Folder;
import org.griddir.host.storage.Storage;
import org.griddir.host.storage.StorageGuard;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.Problems;
import org.griddir.model.Releases;
import org.griddir.os.Mounts;
import org.griddir.os.Program;
import org.griddir.os.ProgramResult;
import org.griddir.os.UnixUser;
import org.griddir.resolve.DaemonInputs;
import org.griddir.resolve.Machine;
import org.griddir.resolve.Resolver;
import org.griddir.service.Catalog;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.InstalledRelease;
import org.griddir.spi.daemon.Reporter;
import org.griddir.spi.host.Lifecycle;
import org.griddir.spi.host.LocalDaemon;
import org.griddir.spi.host.MasterState;
import org.griddir.spi.host.StateFolder;
import org.jspecify.annotations.Nullable;

/** One daemon of this host under one configuration. It looks nothing up before it is needed. */
public final class ManagedDaemon implements LocalDaemon {
    private final Daemons daemons;
    private final Daemon daemon;
    private final HostConfig config;
    private final Supplier<UnixUser> user;
    private @Nullable DaemonScripts scripts;

    ManagedDaemon(Daemons daemons, Daemon daemon, HostConfig config, Supplier<UnixUser> user) {
        this.daemons = daemons;
        this.daemon = daemon;
        this.config = config;
        this.user = user;
    }

    public Lifecycle lifecycle() {
        return Catalog.serviceOf(daemon).lifecycles().of(this);
    }

    public Optional<MasterState> masterState(List<Integer> openPorts) {
        return Catalog.serviceOf(daemon).lifecycles().masterState(this, openPorts);
    }

    public Optional<String> reminder() {
        return Catalog.serviceOf(daemon).lifecycles().reminder(this);
    }

    /** Fails if the daemon's user or install is missing, or if the host's storage settings are malformed. */
    public void requireInstalled() {
        daemon.launcher().startCommand(daemon, config.version(), paths());
        // Looking a user up takes a process.
        if (!daemons.wasSeenRunningAs(daemon, userName())) {
            user();
        }
        storage();
    }

    /** What keeps the daemon from starting and can be seen beforehand. */
    Optional<Lifecycle.Obstacle> obstacleToStart(List<String> arguments, StorageGuard guard) {
        Optional<String> dropped = guard.refusalOf(daemon);
        if (dropped.isPresent()) {
            return Optional.of(Lifecycle.Obstacle.of(dropped.get()));
        }
        return lifecycle().obstacleToStart(arguments, guard);
    }

    /** Does all that comes between the checks and the start, and returns the daemon's arguments. */
    List<String> prepareStart(List<String> userArguments, StorageGuard guard) {
        List<String> arguments = new ArrayList<>(storage().prepare(daemon, user()));
        prepareScripts();
        arguments.addAll(lifecycle().beforeStart(userArguments));
        // Before the start, so that the records are there however soon griddir is killed.
        guard.storage().recordStart(daemon);
        daemons.record(daemon, user(), new DaemonInputs(daemon, config).loaded().digested(), paths().releaseOf(daemon));
        return arguments;
    }

    /** Says so if a restart would take the daemon to another release or install, or if the grid states another release. */
    Optional<String> changeOfRelease(InstalledRelease running) {
        Optional<InstalledRelease> installed = paths().releaseOf(daemon);
        if (installed.isPresent() && !installed.get().equals(running)) {
            return Optional.of("it runs " + running + ", not " + installed.get());
        }
        Optional<String> stated = config.grid().version();
        if (paths().runsFromHadoop(daemon) && stated.isPresent() && !Releases.fits(running.version(), stated.get())) {
            return Optional.of("it runs " + running + ", not " + stated.get() + ", which is not installed");
        }
        return Optional.empty();
    }

    /** The last lines of what the daemon has written since then, each part after a line break. */
    String endingSince(Instant time) {
        String journal = journalSince(time);
        return journal + logsSince(time).ending();
    }

    /** Gives the daemon's scripts their pid and log folders. */
    public void prepareScripts() {
        scripts().refuseUnreadable();
        runDir();
        Optional<Path> logDir = scripts().logDir();
        if (logDir.isPresent()) {
            List<UnixUser> sharers = Files.exists(logDir.get()) ? List.of() : usersLoggingIn(logDir.get());
            provide(Folder.shared(logDir.get(), user(), sharers));
        }
        scripts().removePidFile();
    }

    DaemonScripts scripts() {
        if (scripts == null) {
            scripts = new DaemonScripts(paths(), daemon, user());
        }
        return scripts;
    }

    /** The end of its standard output, after a line break, on a host where systemd keeps that. */
    String journalSince(Instant time) {
        return daemons.units().isPresent() ? SystemdUnits.journalEnding(daemon, time) : "";
    }

    DaemonLogs logsSince(Instant time) {
        return new DaemonLogs(daemon, user(), scripts().logDir(), time);
    }

    Storage storage() {
        return new Storage(daemons.settings(), config.configuration(), new Mounts(Path.of("/etc/fstab")), reporter());
    }

    List<Folder> folders() {
        return storage().foldersOf(daemon, user());
    }

    @Override
    public Daemon daemon() {
        return daemon;
    }

    @Override
    public HostConfig config() {
        return config;
    }

    @Override
    public Reporter reporter() {
        return daemons.reporter();
    }

    @Override
    public StateFolder state() {
        return daemons.records().state();
    }

    @Override
    public ManagedDaemon other(Daemon another) {
        return daemons.manage(another, config);
    }

    @Override
    public List<LocalDaemon> all() {
        return Catalog.daemons().stream().<LocalDaemon>map(this::other).toList();
    }

    @Override
    public HostConfig resolve(Grid grid, String host) {
        return Resolver.resolve(grid, host, Machine.ELSEWHERE, new Problems());
    }

    @Override
    public String userName() {
        return daemons.users().nameFor(daemon);
    }

    @Override
    public UnixUser user() {
        return user.get();
    }

    @Override
    public boolean isRunning() {
        return !daemons.launched(daemon).isEmpty();
    }

    @Override
    public boolean hasEverStarted() {
        return daemons.records().read(daemon).isPresent();
    }

    @Override
    public List<String> changedSettings() {
        return daemons.status(List.of(daemon), Optional.of(config)).get(0).changed();
    }

    @Override
    public ProgramResult underLock(Supplier<ProgramResult> work) {
        List<ProgramResult> results = new ArrayList<>();
        HostLock.holding(daemons.settings(), reporter().notes(), () -> results.add(work.get()));
        return results.get(0);
    }

    @Override
    public void awaitFormatters() {
        daemons.awaitFormatters(daemon);
    }

    @Override
    public List<Path> storageDirs() {
        return folders().stream().map(Folder::path).toList();
    }

    @Override
    public Optional<String> unmountedStorage() {
        Storage storage = storage();
        return folders().stream()
                .flatMap(folder -> storage.unmounted(folder).stream())
                .findFirst();
    }

    @Override
    public boolean prepareStorage() {
        return storage().prepare(daemon, user()).isEmpty();
    }

    @Override
    public void provideFolder(Path dir) {
        provide(Folder.of(dir, user(), 0700));
    }

    @Override
    public Path runDir() {
        Path dir = scripts().pidDir();
        provide(Folder.of(dir, user(), 0755));
        return dir;
    }

    @Override
    public Program program(List<String> command, Map<String, String> variables) {
        return scripts().program(command, variables);
    }

    @Override
    public InstalledPaths paths() {
        return new InstalledPaths(daemons.settings(), config.grid());
    }

    private List<UnixUser> usersLoggingIn(Path dir) {
        List<UnixUser> users = new ArrayList<>();
        for (Daemon another : config.daemons()) {
            if (daemons.users().find(another).isPresent()
                    && other(another).scripts().logDir().equals(Optional.of(dir))) {
                users.add(other(another).user());
            }
        }
        return users;
    }

    private void provide(Folder folder) {
        Optional<String> obstacle = storage().provide(folder);
        if (obstacle.isPresent()) {
            throw Failure.wrong(obstacle.get());
        }
    }
}
