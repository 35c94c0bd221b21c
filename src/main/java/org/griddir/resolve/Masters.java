package org.griddir.resolve;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.griddir.hadoop.Address;
import org.griddir.hadoop.HadoopVersion;
import org.griddir.hadoop.Keys;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HostSet;
import org.griddir.model.Problems;
import org.griddir.model.Role;

/** A grid's master groups: the part of it that every host and client sees alike. */
record Masters(Grid grid, HadoopVersion version, List<Group> groups, Supplier<HostSet> allHosts) {
    private static final String ANY_ADDRESS = "0.0.0.0";

    static Masters of(Grid grid) {
        return of(grid, grid::hosts);
    }

    /** For a caller that has the grid's hosts already, which are slow to sort. */
    static Masters of(Grid grid, Supplier<HostSet> allHosts) {
        return new Masters(
                grid,
                HadoopVersion.of(grid),
                grid.groups().stream().filter(Group::isMaster).toList(),
                allHosts);
    }

    List<Group> with(Role role) {
        return version.has(role)
                ? groups.stream().filter(group -> group.has(role)).toList()
                : List.of();
    }

    /** What the master's group sets the key to; otherwise what the grid does. */
    Optional<String> declared(Group master, String key) {
        String spelt = Keys.spell(key, version);
        return Stream.concat(master.declarations().properties().stream(), grid.declarations().properties().stream())
                .filter(setting -> Keys.spell(setting.key(), version).equals(spelt))
                .map(setting -> setting.value().strip())
                .findFirst();
    }

    Optional<Integer> declaredPort(Group master, String key) {
        return declared(master, key).flatMap(Masters::portIn);
    }

    /** The port that the master declares in the key; otherwise Hadoop's default for it. */
    int port(Group master, String key) {
        return declaredPort(master, key)
                .or(() -> Keys.defaultOf(key, version).flatMap(Masters::portIn))
                .orElseThrow();
    }

    /** The host in an address, unless it stands for whichever host reads it. */
    static Optional<String> hostIn(String address) {
        return meansItself(address) ? Optional.empty() : Address.parse(address).map(Address::host);
    }

    static boolean meansItself(String address) {
        return address.contains(Subject.HOSTNAME)
                || Address.parse(address)
                        .filter(parsed -> parsed.host().equals(ANY_ADDRESS))
                        .isPresent();
    }

    /** The address as other hosts must write it. */
    static String seenFromOutside(String address, String host) {
        return meansItself(address) ? address.replace(ANY_ADDRESS, host).replace(Subject.HOSTNAME, host) : address;
    }

    /** The listed host that a name means, in full or by its first label. */
    static Optional<String> listedAs(String name, HostSet hosts) {
        String lower = name.toLowerCase(Locale.ROOT);
        return hosts.contains(lower)
                ? Optional.of(lower)
                : hosts.names().stream()
                        .filter(host -> host.startsWith(lower + ".") || lower.startsWith(host + "."))
                        .findFirst();
    }

    /** Whether the group has a host, which an address needs. */
    static boolean requireHost(Group master, Role role, Problems problems) {
        if (master.hosts().isEmpty()) {
            problems.error(
                    "master-without-host",
                    master.place(),
                    role.title() + " group " + master.name()
                            + " lists no host, so nothing can find it. Add a hostname, or remove the group.");
        }
        return !master.hosts().isEmpty();
    }

    private static Optional<Integer> portIn(String address) {
        return Address.parse(address)
                .filter(parsed -> parsed.port().isPresent())
                .map(parsed -> parsed.port().getAsInt());
    }
}
