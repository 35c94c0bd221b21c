package org.griddir.doctor;

import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.util.Locale;
import org.griddir.model.NetworkNames;
import org.griddir.model.Place;
import org.griddir.model.Problems;
import org.griddir.spi.daemon.HostConfig;

/** Whether other hosts can find this one by its name. */
record NameChecks(HostConfig config, Problems problems) {
    void run() {
        try {
            InetAddress address = InetAddress.getByName(config.host());
            if (address.isLoopbackAddress()) {
                checkLoopback(address);
            } else if (NetworkInterface.getByInetAddress(address) == null) {
                problems.error(
                        "forward-dns",
                        place(),
                        "the name leads to " + address.getHostAddress()
                                + ", which is not an address of this machine. Correct it in DNS or /etc/hosts.");
            } else {
                checkReverse(InetAddress.getByAddress(address.getAddress()));
            }
        } catch (UnknownHostException | SocketException e) {
            problems.error(
                    "forward-dns",
                    place(),
                    "the name leads to no address, so no daemon can start. Add it to DNS or /etc/hosts.");
        }
    }

    private void checkLoopback(InetAddress address) {
        // A worker reads no other worker's name, so a group that lacks this host stands for others too.
        boolean hasOtherHosts = config.grid().groups().stream()
                .anyMatch(group ->
                        !group.hosts().contains(config.host()) || group.hosts().size() > 1);
        if (hasOtherHosts && !NetworkNames.isIpAddress(config.host())) {
            problems.error(
                    "loopback-name",
                    place(),
                    "the name leads to " + address.getHostAddress()
                            + ", so its daemons would listen where no other host can reach them. Take it off that line of /etc/hosts.");
        }
    }

    private void checkReverse(InetAddress address) {
        String name = address.getCanonicalHostName().toLowerCase(Locale.ROOT);
        String host = config.host();
        boolean isSameName = name.equals(host) || name.startsWith(host + ".") || host.startsWith(name + ".");
        if (name.equals(address.getHostAddress())) {
            problems.error(
                    "reverse-dns",
                    place(),
                    address.getHostAddress() + " has no name that leads back to it, and a master refuses such a worker."
                            + " Add a PTR record, or a line in /etc/hosts.");
        } else if (!isSameName && !NetworkNames.isIpAddress(host)) {
            problems.warning(
                    "reverse-dns",
                    place(),
                    address.getHostAddress() + " leads back to " + name
                            + ", which Hadoop will call this host, in host lists"
                            + " and Kerberos principals too. Correct the PTR record, or list that name.");
        }
    }

    private Place place() {
        return Place.of(config.host());
    }
}
