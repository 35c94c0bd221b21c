package org.griddir.ldap.connect;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The names that mean this machine. DNS alone is not believed: a forged answer could lead any server's name to a port
 * on which a local user listens.
 */
final class LocalNames {
    private static final Pattern ADDRESS = Pattern.compile("[0-9]{1,3}(\\.[0-9]{1,3}){3}|.*:.*");

    private LocalNames() {}

    static boolean isThisMachine(String host) {
        String name = host.toLowerCase(Locale.ROOT).replaceFirst("\\.$", "");
        if (!ADDRESS.matcher(name).matches() && !name.equals("localhost") && !isOwnName(name) && !isInHostsFile(name)) {
            return false;
        }
        try {
            return Stream.of(InetAddress.getAllByName(host)).anyMatch(LocalNames::isOwnAddress);
        } catch (IOException unknown) {
            return false;
        }
    }

    static boolean isOwnAddress(InetAddress address) {
        try {
            return address.isLoopbackAddress()
                    || address.isAnyLocalAddress()
                    || NetworkInterface.getByInetAddress(address) != null;
        } catch (IOException unknown) {
            return false;
        }
    }

    private static boolean isOwnName(String name) {
        for (String own : linesOf("/proc/sys/kernel/hostname")) {
            if (name.equals(own) || name.startsWith(own + ".") || own.startsWith(name + ".")) {
                return true;
            }
        }
        return false;
    }

    private static boolean isInHostsFile(String name) {
        for (String line : linesOf(System.getProperty("jdk.net.hosts.file", "/etc/hosts"))) {
            if (List.of(line.replaceFirst("#.*", "").split("\\s+")).contains(name)) {
                return true;
            }
        }
        return false;
    }

    private static List<String> linesOf(String file) {
        try {
            return Files.readString(Path.of(file), ISO_8859_1)
                    .toLowerCase(Locale.ROOT)
                    .lines()
                    .toList();
        } catch (IOException unreadable) {
            return List.of();
        }
    }
}
