package org.griddir.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.hadoop.Address;
import org.griddir.model.NetworkNames;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.Port;

/** A fixed port that one of a host's daemons opens, and the key that gives it. */
public record OpenPort(Daemon daemon, String key, String host, int port) {
    private static final String ANY_ADDRESS = "0.0.0.0";

    public static List<OpenPort> allOf(HostConfig config) {
        return allOf(Masking.apply(config.configuration()), config.daemons());
    }

    static List<OpenPort> allOf(Configuration configuration, List<Daemon> daemons) {
        List<OpenPort> open = new ArrayList<>();
        for (Daemon daemon : daemons) {
            for (Port port : daemon.ports()) {
                Optional<Value> value = valueOf(port, configuration);
                int number = value.flatMap(Value::port).orElse(0);
                if (number > 0) {
                    open.add(new OpenPort(daemon, value.get().key(), hostIn(value.get()), number));
                }
            }
        }
        return open;
    }

    private static Optional<Value> valueOf(Port port, Configuration configuration) {
        for (String key : port.keys()) {
            String ownKey = configuration.ownKey(key);
            if (port.isOpened().test(key, configuration)
                    && configuration.text(ownKey).isPresent()) {
                return configuration.getIfKnown(ownKey);
            }
        }
        return Optional.empty();
    }

    /** A bare port number is opened on every address. */
    private static String hostIn(Value value) {
        Optional<Address> address = value.address();
        if (address.isEmpty() || address.get().port().isEmpty()) {
            return ANY_ADDRESS;
        }
        return address.get().host();
    }

    boolean clashesWith(OpenPort other) {
        return port == other.port
                && (host.equalsIgnoreCase(other.host)
                        || NetworkNames.isWildcard(host)
                        || NetworkNames.isWildcard(other.host));
    }
}
