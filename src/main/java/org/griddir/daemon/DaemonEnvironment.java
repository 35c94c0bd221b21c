package org.griddir.daemon;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.griddir.model.Failure;
import org.griddir.os.ProgramResult;
import org.griddir.os.UnixUser;
import org.griddir.settings.HadoopHome;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.Reporter;

/** What one of this host's daemons stands on, for looking only: its user, its folders, its Java and its process. */
public final class DaemonEnvironment {
    private final Settings settings;
    private final HostConfig config;
    private final Daemon daemon;
    private final UnixUser user;
    private final Reporter silent = new Reporter(result -> {}, note -> {});

    /**
     * One folder of its storage.
     *
     * @param obstacle why the daemon cannot use it, with the fix
     */
    public record Dir(Path path, Path nearestExisting, int expectedMode, Optional<String> obstacle) {}

    /** It is a {@link Failure} if the daemon's user is missing. */
    public DaemonEnvironment(Settings settings, HostConfig config, Daemon daemon) {
        this.settings = settings;
        this.config = config;
        this.daemon = daemon;
        this.user = new Accounts(settings).of(daemon);
    }

    public Daemon daemon() {
        return daemon;
    }

    public String userName() {
        return user.name();
    }

    public int uid() {
        return Integer.parseInt(user.uid());
    }

    public boolean isInGroup(int gid) {
        return user.gid().equals(Integer.toString(gid)) || user.groups().contains(Integer.toString(gid));
    }

    public Optional<Long> pid() {
        return new Daemons(settings, silent).running(daemon).map(DaemonProcess::pid);
    }

    public List<Dir> dirs() {
        Storage storage = Storage.of(settings, config, silent);
        return storage.foldersOf(daemon, user).stream()
                .map(folder ->
                        new Dir(folder.path(), folder.nearestExisting(), folder.mode(), storage.obstacleTo(folder)))
                .toList();
    }

    /** What {@code java -version} says for the JAVA_HOME that its scripts end up with. */
    public ProgramResult javaVersion(HadoopHome home) {
        Scripts scripts = new Scripts(settings, home, daemon, user);
        return user.run(scripts.variable("JAVA_HOME", "JAVA_HOME") + "/bin/java", "-version");
    }

    public Optional<Path> logDir(HadoopHome home) {
        return new Scripts(settings, home, daemon, user).logDir();
    }
}
