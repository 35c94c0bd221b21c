package org.griddir.doctor;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.util.Locale;
import java.util.Optional;
import org.griddir.check.OpenPort;
import org.griddir.daemon.DaemonEnvironment;
import org.griddir.inspect.Overview;
import org.griddir.model.Group;
import org.griddir.model.Place;
import org.griddir.model.Problem;
import org.griddir.model.Problems;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.spi.daemon.HostConfig;

/** Whether others can find this host, it can reach its masters, and its ports are free. */
record NetworkChecks(HostConfig config, Problems problems) {
    private static final int CONNECT_MILLIS = 3000;

    void names() {
        String host = config.host();
        Place place = Place.of(host);
        boolean isAddress = host.matches("[\\d.]+|.*:.*");
        try {
            InetAddress address = InetAddress.getByName(host);
            if (address.isLoopbackAddress()) {
                if (!isAddress
                        && config.grid().groups().stream()
                                .anyMatch(group -> !group.hosts().contains(host)
                                        || group.hosts().size() > 1)) {
                    problems.error(
                            "loopback-name",
                            place,
                            "the name leads to " + address.getHostAddress()
                                    + ", so its daemons would listen where no other host can reach them. Take it off that line of /etc/hosts.");
                }
            } else if (NetworkInterface.getByInetAddress(address) == null) {
                problems.error(
                        "forward-dns",
                        place,
                        "the name leads to " + address.getHostAddress()
                                + ", which is not an address of this machine. Correct it in DNS or /etc/hosts.");
            } else {
                reverse(InetAddress.getByAddress(address.getAddress()), isAddress);
            }
        } catch (UnknownHostException | SocketException e) {
            problems.error(
                    "forward-dns",
                    place,
                    "the name leads to no address, so no daemon can start. Add it to DNS or /etc/hosts.");
        }
    }

    /** Only warnings, since a worker may boot before its master. */
    void masters() {
        Overview.of(config.grid()).masters().parallelStream()
                .filter(master -> !master.host().equals(config.host())
                        && !master.listeners().isEmpty()
                        && isNeeded(master))
                .flatMap(master -> whyUnreachable(
                                master.host(), master.listeners().get(0).port())
                        .stream()
                        .map(why -> Problem.warning(
                                "master-unreachable",
                                Place.of(master.host()),
                                "the " + master.role().title() + " " + why)))
                .toList()
                .forEach(problems::add);
    }

    void ports(DaemonEnvironment daemon) {
        if (daemon.pid().isPresent()) {
            return;
        }
        OpenPort.allOf(config).stream()
                .filter(listener -> listener.daemon() == daemon.daemon() && isTaken(listener))
                .forEach(listener -> problems.error(
                        "port-in-use",
                        Place.of(daemon.daemon().name()),
                        "something else listens on port " + listener.port() + ". See what with: ss -ltnp 'sport = "
                                + listener.port() + "'. End it, or change " + listener.key() + "."));
    }

    private void reverse(InetAddress address, boolean isListedByAddress) {
        String name = address.getCanonicalHostName().toLowerCase(Locale.ROOT);
        String host = config.host();
        if (name.equals(address.getHostAddress())) {
            problems.error(
                    "reverse-dns",
                    Place.of(host),
                    address.getHostAddress()
                            + " has no name that leads back to it, and a NameNode refuses such a DataNode. Add a PTR record, or a line in /etc/hosts.");
        } else if (!isListedByAddress
                && !name.equals(host)
                && !name.startsWith(host + ".")
                && !host.startsWith(name + ".")) {
            problems.warning(
                    "reverse-dns",
                    Place.of(host),
                    address.getHostAddress() + " leads back to " + name
                            + ", which Hadoop will call this host, in host lists and Kerberos principals too. Correct the PTR record, or list that name.");
        }
    }

    private boolean isNeeded(Overview.Master master) {
        if (master.role().isJobMaster()) {
            return config.jobMaster().map(Group::name).equals(Optional.of(master.group()));
        }
        return master.role() == HdfsRoles.NAME_NODE
                || (master.role() == HdfsRoles.JOURNAL_NODE && config.roles().contains(HdfsRoles.NAME_NODE));
    }

    private static Optional<String> whyUnreachable(String host, int port) {
        try (Socket socket = new Socket()) {
            socket.connect(new InetSocketAddress(host, port), CONNECT_MILLIS);
            return Optional.empty();
        } catch (UnknownHostException e) {
            return Optional.of("has a name that leads to no address. Add it to DNS or /etc/hosts.");
        } catch (IOException e) {
            return Optional.of("does not answer on port " + port + " (" + e.getMessage()
                    + "). Boot it, or open that port in the firewall.");
        }
    }

    private static boolean isTaken(OpenPort listener) {
        try (ServerSocket probe = new ServerSocket()) {
            probe.bind(new InetSocketAddress(listener.host(), listener.port()));
            return false;
        } catch (IOException e) {
            return String.valueOf(e.getMessage()).contains("in use");
        }
    }
}
