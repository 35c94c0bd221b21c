package org.griddir.host.process;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.griddir.model.Failure;
import org.griddir.os.UnixUser;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;

/** Whom each daemon runs as: under root, the user that the settings name; otherwise griddir's own. */
public final class DaemonUsers {
    private final Settings settings;
    private final Map<String, Optional<UnixUser>> byName = new HashMap<>();

    public DaemonUsers(Settings settings) {
        this.settings = settings;
    }

    public String nameFor(Daemon daemon) {
        if (!settings.isRoot()) {
            return UnixUser.self().name();
        }
        return settings.get(Option.USER, daemon.name()).orElse(daemon.usualUser());
    }

    public Optional<UnixUser> find(Daemon daemon) {
        if (!settings.isRoot()) {
            return Optional.of(UnixUser.self());
        }
        return byName.computeIfAbsent(nameFor(daemon), UnixUser::named);
    }

    public UnixUser require(Daemon daemon) {
        Optional<UnixUser> user = find(daemon);
        if (user.isEmpty()) {
            String name = nameFor(daemon);
            throw Failure.wrong("the " + daemon.name() + " is to run as " + name
                    + ", but this host has no such user. Add it (useradd --system " + name
                    + "), or name another in the setting user or user." + daemon.name() + ".");
        }
        return user.get();
    }

    /** Whether {@link #find} would start no process. */
    public boolean isKnown(Daemon daemon) {
        return !settings.isRoot() || byName.containsKey(nameFor(daemon));
    }

    public boolean isUserOf(Daemon daemon, String uid) {
        Optional<UnixUser> user = find(daemon);
        return user.isPresent() && user.get().uid().equals(uid);
    }
}
