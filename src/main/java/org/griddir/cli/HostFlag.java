package org.griddir.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.griddir.settings.Settings;

/** What the flag {@code --host} means to a command. */
enum HostFlag {
    /** The command takes no single host. */
    NONE,
    /** It acts on the host where it is typed, so the flag must name that one. */
    THIS_HOST,
    /** The flag says who this host is, but may not turn it into another. */
    IDENTITY,
    /** The same, but any host will do for a dir other than this host's conf dir. */
    IDENTITY_OR_ANY,
    /** An argument names the host, and the flag must agree. */
    ARGUMENT;

    /** Whether a render with this {@code --out} replaces the conf dir that this host has. */
    static boolean writesOwnConfDir(Optional<Path> out, Settings settings) {
        Path target = out.orElseGet(settings::confDir);
        try {
            return Files.exists(target) && Files.isSameFile(target, settings.confDir());
        } catch (IOException noConfDir) {
            return false;
        }
    }
}
