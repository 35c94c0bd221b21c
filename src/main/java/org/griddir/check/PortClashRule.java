package org.griddir.check;

import java.util.ArrayList;
import java.util.List;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.model.Problems;
import org.griddir.spi.check.CheckedHost;

/** Two daemons of one host, or two servers of one daemon, on the same port. */
final class PortClashRule {
    private PortClashRule() {}

    static void check(CheckedHost host, Problems problems) {
        Configuration configuration = host.configuration();
        List<OpenPort> earlierPorts = new ArrayList<>();
        for (OpenPort later : OpenPort.allOf(configuration, host.config().daemons())) {
            for (OpenPort earlier : earlierPorts) {
                if (later.clashesWith(earlier)) {
                    Value first = configuration.get(earlier.key()).orElseThrow();
                    Value second = configuration.get(later.key()).orElseThrow();
                    problems.error(
                            "port-clash",
                            second.placeWith(first),
                            "the " + earlier.daemon().name() + "'s " + earlier.key() + " and the "
                                    + later.daemon().name() + "'s " + later.key() + " both take port " + later.port()
                                    + " on one host, so one of them does not start. Give one another port.");
                }
            }
            earlierPorts.add(later);
        }
    }
}
