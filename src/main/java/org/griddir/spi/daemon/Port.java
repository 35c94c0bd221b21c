package org.griddir.spi.daemon;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.griddir.config.Configuration;

/**
 * One socket on which a daemon listens.
 *
 * @param keys those that may give its address or its number, the strongest first
 * @param showsReadiness whether it is always open once the daemon is up, even on a standby
 * @param isOpened whether the daemon, with some configuration, opens the address in one of the keys
 */
public record Port(List<String> keys, boolean showsReadiness, BiPredicate<String, Configuration> isOpened) {
    /** One that is always open. */
    public static Port of(String... keys) {
        return new Port(List.of(keys), true, (key, configuration) -> true);
    }

    /** One that a daemon may be up without. */
    public static Port optional(String key) {
        return new Port(List.of(key), false, (same, configuration) -> true);
    }

    /** A web server, whose policy key says whether it takes HTTP, HTTPS or both. */
    public static Port web(String httpKey, String httpsKey, String policyKey) {
        return new Port(
                List.of(httpKey, httpsKey),
                true,
                (key, configuration) -> key.equals(httpsKey) || !configuration.is(policyKey, "HTTPS_ONLY"));
    }

    public Port openedOnlyIf(Predicate<Configuration> condition) {
        return new Port(keys, showsReadiness, (key, configuration) -> condition.test(configuration));
    }
}
