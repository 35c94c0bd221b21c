package org.griddir.spi.resolve;

import java.util.Locale;
import java.util.Optional;
import org.griddir.hadoop.Address;
import org.griddir.model.Group;
import org.griddir.model.HostSet;
import org.griddir.model.Problems;
import org.griddir.model.Role;

/** The addresses that authors give their masters, which may stand for whichever host reads them. */
public final class MasterAddresses {
    private static final String ANY_ADDRESS = "0.0.0.0";

    private MasterAddresses() {}

    /** The host in an address, unless it stands for whichever host reads it. */
    public static Optional<String> hostIn(String address) {
        return meansItself(address) ? Optional.empty() : Address.parse(address).map(Address::host);
    }

    public static boolean meansItself(String address) {
        return address.contains(Placeholders.HOSTNAME)
                || Address.parse(address).map(Address::host).equals(Optional.of(ANY_ADDRESS));
    }

    /** The address as other hosts must write it. */
    public static String seenFromOutside(String address, String host) {
        if (!meansItself(address)) {
            return address;
        }
        return address.replace(ANY_ADDRESS, host).replace(Placeholders.HOSTNAME, host);
    }

    /** The listed host that a name means, in full or by its first label. */
    public static Optional<String> listedAs(String name, HostSet hosts) {
        String lower = name.toLowerCase(Locale.ROOT);
        if (hosts.contains(lower)) {
            return Optional.of(lower);
        }
        return hosts.names().stream()
                .filter(host -> host.startsWith(lower + ".") || lower.startsWith(host + "."))
                .findFirst();
    }

    /** Whether the address names one of the group's hosts. */
    public static boolean pointsAt(String address, Group group) {
        return hostIn(address).flatMap(host -> listedAs(host, group.hosts())).isPresent();
    }

    /** Whether the group has a host, which an address needs. If not, that is an error. */
    public static boolean requireHost(Group master, Role role, Problems problems) {
        if (master.hosts().isEmpty()) {
            problems.error(
                    "master-without-host",
                    master.place(),
                    role.title() + " group " + master.name()
                            + " lists no host, so nothing can find it. Add a hostname, or remove the group.");
        }
        return !master.hosts().isEmpty();
    }
}
