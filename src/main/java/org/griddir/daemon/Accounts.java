package org.griddir.daemon;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.griddir.model.Failure;
import org.griddir.os.UnixUser;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;

/** Whom each daemon runs as: under root, the user that the settings name; otherwise griddir's own. */
final class Accounts {
    private final Settings settings;
    private final Map<String, Optional<UnixUser>> known = new HashMap<>();

    Accounts(Settings settings) {
        this.settings = settings;
    }

    String nameFor(Daemon daemon) {
        return settings.isRoot()
                ? settings.get(Option.USER, daemon.name()).orElse(daemon.usualUser())
                : UnixUser.self().name();
    }

    Optional<UnixUser> find(Daemon daemon) {
        return settings.isRoot()
                ? known.computeIfAbsent(nameFor(daemon), UnixUser::named)
                : Optional.of(UnixUser.self());
    }

    UnixUser of(Daemon daemon) {
        String name = nameFor(daemon);
        return find(daemon)
                .orElseThrow(() -> Failure.wrong("the " + daemon.name() + " is to run as " + name
                        + ", but this host has no such user. Add it (useradd --system " + name
                        + "), or name another in the setting user or user." + daemon.name() + "."));
    }
}
