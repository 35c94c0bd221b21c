package org.griddir.daemon;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.hadoop.Daemon;
import org.griddir.hadoop.Launch;
import org.griddir.hadoop.Login;

/** Runs Hadoop's clients with a daemon's authority: as its user and, on a Kerberos grid, with a ticket from its keytab. */
public final class AdminTools {
    private final Host host;
    private final Daemon daemon;

    AdminTools(Host host, Daemon daemon) {
        this.host = host;
        this.daemon = daemon;
    }

    public Outcome run(Launch launch) {
        Scripts scripts = host.scripts(daemon);
        LocalKeys keys = host.keys();
        if (keys.get("hadoop.security.authentication")
                .filter("kerberos"::equalsIgnoreCase)
                .isEmpty()) {
            return scripts.run(launch);
        }
        Login login = Login.of(daemon);
        Optional<String> keytab = keys.get(keys.scoped(login.keytabKey()));
        Optional<String> principal = keys.get(keys.scoped(login.principalKey()))
                .map(name -> name.replace("_HOST", host.config().host()));
        if (keytab.isEmpty() || principal.isEmpty()) {
            return new Outcome(1, "a ticket takes both " + login.keytabKey() + " and " + login.principalKey());
        }
        Map<String, String> cache =
                Map.of("KRB5CCNAME", "FILE:" + scripts.pidDir().resolve(daemon.label() + ".ticket"));
        Outcome ticket = scripts.user()
                .program(List.of("kinit", "-k", "-t", keytab.get(), "--", principal.get()), cache)
                .run();
        return ticket.succeeded() ? scripts.program(launch, cache).run() : ticket;
    }
}
