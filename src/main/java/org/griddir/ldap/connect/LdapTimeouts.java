package org.griddir.ldap.connect;

import java.time.Duration;
import java.util.Optional;
import org.griddir.model.Failure;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;

/**
 * How long to wait for a server. Giving up early pays only while there is another server to try.
 *
 * @param failover the {@code timeout} setting
 */
record LdapTimeouts(Duration failover) {
    private static final Duration DEFAULT = Duration.ofMillis(2500);
    private static final Duration CONNECT_TO_LAST_SERVER = Duration.ofSeconds(10);
    private static final Duration READ_FROM_LAST_SERVER = Duration.ofSeconds(30);
    private static final int WRITE_FACTOR = 40;

    static LdapTimeouts from(Settings settings) {
        Optional<String> setting = settings.get(Option.TIMEOUT);
        if (setting.isEmpty()) {
            return new LdapTimeouts(DEFAULT);
        }
        String seconds = setting.get();
        if (seconds.matches("\\d{1,5}(\\.\\d+)?s?")) {
            long millis = (long) (Double.parseDouble(seconds.replace("s", "")) * 1000);
            if (millis > 0) {
                return new LdapTimeouts(Duration.ofMillis(millis));
            }
        }
        throw Failure.usage("timeout must be a number of seconds above 0, not \"" + seconds + "\"");
    }

    Duration connect(boolean isLastServer) {
        return isLastServer ? atLeast(CONNECT_TO_LAST_SERVER) : failover;
    }

    Duration read(boolean isLastServer) {
        return isLastServer ? atLeast(READ_FROM_LAST_SERVER) : failover;
    }

    /** Long, because to give up in the middle of a change is to leave it unfinished. */
    Duration write() {
        return failover.multipliedBy(WRITE_FACTOR);
    }

    private Duration atLeast(Duration minimum) {
        return failover.compareTo(minimum) < 0 ? minimum : failover;
    }
}
