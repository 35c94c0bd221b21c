package org.griddir.ldap.connect;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.griddir.model.Failure;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;

/** How long a server may stay silent. Giving up early pays only while there is another server to try. */
public record LdapTimeouts(Duration beforeTheNext) {
    private static final Duration LAST_TO_OPEN = Duration.ofSeconds(10);
    private static final Duration LAST_TO_WORK = Duration.ofSeconds(30);
    private static final int TIMEOUTS_TO_WRITE = 40;

    public static LdapTimeouts from(Settings settings) {
        String seconds = settings.get(Option.TIMEOUT).orElse("2.5");
        long millis = seconds.matches("\\d{1,5}(\\.\\d+)?s?")
                ? (long) (Double.parseDouble(seconds.replace("s", "")) * 1000)
                : 0;
        if (millis == 0) {
            throw Failure.usage("timeout must be a number of seconds above 0, not \"" + seconds + "\"");
        }
        return new LdapTimeouts(Duration.ofMillis(millis));
    }

    Duration toOpen(boolean lastChance) {
        return lastChance ? atLeast(LAST_TO_OPEN) : beforeTheNext;
    }

    Duration toWork(boolean lastChance) {
        return lastChance ? atLeast(LAST_TO_WORK) : beforeTheNext;
    }

    /** Long, because to give up in the middle of a change is to leave it unfinished. */
    public Duration toWrite() {
        return beforeTheNext.multipliedBy(TIMEOUTS_TO_WRITE);
    }

    private Duration atLeast(Duration least) {
        return Collections.max(List.of(least, beforeTheNext));
    }
}
