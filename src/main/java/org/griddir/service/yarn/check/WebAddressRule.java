package org.griddir.service.yarn.check;

import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.service.yarn.YarnRoles;
import org.griddir.spi.check.CheckedHost;

/** YARN's web server splits its address at every colon. */
final class WebAddressRule {
    private WebAddressRule() {}

    static void check(CheckedHost host, Problems problems) {
        check(host, YarnRoles.RESOURCE_MANAGER, "yarn.resourcemanager", "yarn.http.policy", problems);
        check(host, YarnRoles.NODE_MANAGER, "yarn.nodemanager", "yarn.http.policy", problems);
        check(host, YarnRoles.HISTORY_SERVER, "mapreduce.jobhistory", "mapreduce.jobhistory.http.policy", problems);
    }

    private static void check(CheckedHost host, Role role, String prefix, String policyKey, Problems problems) {
        Configuration configuration = host.configuration();
        String key = prefix + (configuration.is(policyKey, "HTTPS_ONLY") ? ".webapp.https.address" : ".webapp.address");
        Optional<Value> address = configuration.getIfKnown(configuration.ownKey(key));
        if (host.has(role) && address.isPresent() && address.get().trimmed().matches("\\[.*:.*].*")) {
            problems.error(
                    "address",
                    address.get().place(),
                    "the " + role.title() + " does not start, because its web server cannot parse the IPv6 address in "
                            + address.get() + ". Use a host name.");
        }
    }
}
