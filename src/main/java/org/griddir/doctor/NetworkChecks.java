package org.griddir.doctor;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.check.OpenPort;
import org.griddir.host.daemon.DaemonEnvironment;
import org.griddir.model.HostSet;
import org.griddir.model.Place;
import org.griddir.model.Problem;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.resolve.Machine;
import org.griddir.resolve.Resolver;
import org.griddir.service.Catalog;
import org.griddir.spi.Service;
import org.griddir.spi.daemon.HostConfig;

/** Whether this host can reach its masters, and its ports are free. */
record NetworkChecks(HostConfig config, Problems problems) {
    private static final int CONNECT_MILLIS = 3000;

    private record MasterPort(Role role, String host, int port) {}

    /** Only warnings, since a worker may boot before its master. */
    void checkMasters() {
        // In parallel, because each master that is down costs a timeout.
        List<Optional<Problem>> results =
                neededMasters().parallelStream().map(NetworkChecks::tryToReach).toList();
        for (Optional<Problem> result : results) {
            result.ifPresent(problems::add);
        }
    }

    void checkPorts(DaemonEnvironment daemon) {
        if (daemon.pid().isPresent()) {
            return;
        }
        for (OpenPort port : OpenPort.allOf(config)) {
            if (port.daemon() == daemon.daemon() && isTaken(port)) {
                problems.error(
                        "port-in-use",
                        Place.of(daemon.daemon().name()),
                        "something else listens on port " + port.port() + ". See what with: ss -ltnp 'sport = "
                                + port.port() + "'. End it, or change " + port.key() + ".");
            }
        }
    }

    private List<MasterPort> neededMasters() {
        List<MasterPort> masters = new ArrayList<>();
        for (Service service : Catalog.services()) {
            for (Role role : service.checks().mastersNeededBy(config)) {
                masters.addAll(firstPorts(role, config.grid().hostsWith(role)));
            }
        }
        if (config.jobMaster().isPresent()) {
            masters.addAll(firstPorts(
                    Catalog.jobSystem(config.version()).master(),
                    config.jobMaster().get().hosts()));
        }
        return masters;
    }

    private List<MasterPort> firstPorts(Role role, HostSet hosts) {
        List<MasterPort> ports = new ArrayList<>();
        for (String host : hosts.names()) {
            if (host.equals(config.host())) {
                continue;
            }
            HostConfig master = Resolver.resolve(config.grid(), host, Machine.ELSEWHERE, new Problems());
            for (OpenPort port : OpenPort.allOf(master)) {
                if (port.daemon().role() == role) {
                    ports.add(new MasterPort(role, host, port.port()));
                    break;
                }
            }
        }
        return ports;
    }

    private static Optional<Problem> tryToReach(MasterPort master) {
        String reason;
        try (Socket socket = new Socket()) {
            socket.connect(new InetSocketAddress(master.host(), master.port()), CONNECT_MILLIS);
            return Optional.empty();
        } catch (UnknownHostException e) {
            reason = "has a name that leads to no address. Add it to DNS or /etc/hosts.";
        } catch (IOException e) {
            reason = "does not answer on port " + master.port() + " (" + e.getMessage()
                    + "). Boot it, or open that port in the firewall.";
        }
        return Optional.of(Problem.warning(
                "master-unreachable",
                Place.of(master.host()),
                "the " + master.role().title() + " " + reason));
    }

    private static boolean isTaken(OpenPort port) {
        try (ServerSocket probe = new ServerSocket()) {
            probe.bind(new InetSocketAddress(port.host(), port.port()));
            return false;
        } catch (IOException e) {
            return String.valueOf(e.getMessage()).contains("in use");
        }
    }
}
