package org.griddir.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.hadoop.Address;
import org.griddir.hadoop.Daemon;
import org.griddir.hadoop.Listeners;
import org.griddir.resolve.HostConfig;

/** A fixed port that one of a host's daemons opens, and the key that gives it. */
public record Listener(Daemon daemon, String key, String host, int port) {
    private static final String ANY_ADDRESS = "0.0.0.0";

    public static List<Listener> allOf(HostConfig config) {
        return allOf(Conf.of(config.properties(), config.grid().place()), config.daemons());
    }

    static List<Listener> allOf(Conf conf, List<Daemon> daemons) {
        List<Listener> listeners = new ArrayList<>();
        for (Daemon daemon : daemons) {
            for (List<String> keys : Listeners.of(daemon)) {
                keys.stream()
                        .filter(key -> isOpened(key, daemon, conf))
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

    private static boolean isOpened(String key, Daemon daemon, Conf conf) {
        if (key.equals("mapreduce.shuffle.port")) {
            return conf.items("yarn.nodemanager.aux-services").contains("mapreduce_shuffle");
        }
        return !key.matches(".*\\.(http|webapp)[.-]address") || !conf.is(Listeners.policyKey(daemon), "HTTPS_ONLY");
    }

    private static Optional<Listener> of(Daemon daemon, Value value) {
        return Address.parse(
                        value.key().endsWith(".port")
                                ? ANY_ADDRESS + ":" + value.text().strip()
                                : value.text())
                .filter(address -> address.port().orElse(0) > 0)
                .map(address -> new Listener(
                        daemon, value.key(), address.host(), address.port().getAsInt()));
    }

    boolean clashesWith(Listener other) {
        return port == other.port
                && (host.equalsIgnoreCase(other.host)
                        || HostNames.isWildcard(host)
                        || HostNames.isWildcard(other.host));
    }
}
