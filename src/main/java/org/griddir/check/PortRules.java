package org.griddir.check;

import java.util.List;
import org.griddir.model.Problems;

/** The ports of one host. */
final class PortRules {
    private PortRules() {}

    static void clashes(Host host, Problems problems) {
        List<OpenPort> listeners = OpenPort.allOf(host.conf(), host.config().daemons());
        for (int index = 0; index < listeners.size(); index++) {
            OpenPort later = listeners.get(index);
            listeners.subList(0, index).stream()
                    .filter(later::clashesWith)
                    .forEach(earlier -> problems.error(
                            "port-clash",
                            host.conf()
                                    .get(later.key())
                                    .orElseThrow()
                                    .placeWith(host.conf().get(earlier.key()).orElseThrow()),
                            "the " + earlier.daemon().name() + "'s " + earlier.key() + " and the "
                                    + later.daemon().name() + "'s " + later.key() + " both take port " + later.port()
                                    + " on one host, so one of them does not start. Give one another port."));
        }
    }
}
