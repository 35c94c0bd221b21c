package org.griddir.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.config.Value;
import org.griddir.hadoop.Address;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.Port;

/** A fixed port that one of a host's daemons opens, and the key that gives it. */
public record OpenPort(Daemon daemon, String key, String host, int port) {
    private static final String ANY_ADDRESS = "0.0.0.0";

    public static List<OpenPort> allOf(HostConfig config) {
        return allOf(Conf.of(config.configuration(), config.grid().place()), config.daemons());
    }

    static List<OpenPort> allOf(Conf conf, List<Daemon> daemons) {
        List<OpenPort> listeners = new ArrayList<>();
        for (Daemon daemon : daemons) {
            for (Port port : daemon.ports()) {
                port.keys().stream()
                        .filter(key -> port.isOpened().test(key, conf.configuration()))
                        .map(conf::ownForm)
                        .filter(conf::has)
                        .findFirst()
                        .flatMap(conf::get)
                        .flatMap(value -> of(daemon, value))
                        .ifPresent(listeners::add);
            }
        }
        return listeners;
    }

    private static Optional<OpenPort> of(Daemon daemon, Value value) {
        return Address.parse(
                        value.key().endsWith(".port")
                                ? ANY_ADDRESS + ":" + value.text().strip()
                                : value.text())
                .filter(address -> address.port().orElse(0) > 0)
                .map(address -> new OpenPort(
                        daemon, value.key(), address.host(), address.port().getAsInt()));
    }

    boolean clashesWith(OpenPort other) {
        return port == other.port
                && (host.equalsIgnoreCase(other.host)
                        || HostNames.isWildcard(host)
                        || HostNames.isWildcard(other.host));
    }
}
