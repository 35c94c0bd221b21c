package org.griddir.change;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;

/** Who makes a change: the person, the machine and the directory's account. */
final class Author {
    private static final Path KERNEL_NAME = Path.of("/proc/sys/kernel/hostname");

    private Author() {}

    static String of(Settings settings) {
        String user = settings.environment().getOrDefault("SUDO_USER", System.getProperty("user.name"));
        return user
                + machine()
                + settings.get(Option.BIND_DN).map(account -> " as " + account).orElse("");
    }

    // Asking the JDK would ask DNS, which can hang.
    private static String machine() {
        try {
            return "@" + Files.readString(KERNEL_NAME).strip();
        } catch (IOException notLinux) {
            return "";
        }
    }
}
