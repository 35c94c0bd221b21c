package org.griddir.daemon;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.model.Failure;
import org.griddir.model.Quotes;
import org.griddir.os.ProgramResult;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.service.yarn.YarnDaemons;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.KerberosLogin;
import org.griddir.spi.daemon.Launch;
import org.griddir.spi.daemon.Reporter;

/** Runs Hadoop's clients with a daemon's authority: as its user and, on a Kerberos grid, with a ticket from its keytab. */
public final class AdminTools {
    private static final List<String> TOOLS = List.of(
            "application",
            "dfs",
            "dfsadmin",
            "fsck",
            "haadmin",
            "hsadmin",
            "job",
            "mradmin",
            "node",
            "queue",
            "rmadmin");

    /** Hadoop's clients retry a master that is down for a quarter of an hour, while others wait for the host's lock. */
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    /** It reads the whole namespace. */
    private static final Duration FSCK_PATIENCE = Duration.ofHours(2);

    private final Host host;
    private final Daemon daemon;

    AdminTools(Host host, Daemon daemon) {
        this.host = host;
        this.daemon = daemon;
    }

    /** Runs a tool of the daemon's service, whose name is the first word. */
    public static ProgramResult run(
            Settings settings, HostConfig config, Daemon daemon, List<String> words, Reporter progress) {
        if (daemon == HdfsDaemons.JOURNAL_NODE && words.get(0).equals(JournalFiles.QUERY)) {
            return JournalFiles.list(Host.of(settings, config, progress), words.subList(1, words.size()));
        }
        if (daemon == YarnDaemons.RESOURCE_MANAGER && words.equals(List.of(JobRecovery.QUERY))) {
            return JobRecovery.describe(Host.of(settings, config, progress));
        }
        if (!TOOLS.contains(words.get(0))) {
            throw Failure.usage(
                    Quotes.of(words.get(0)) + " is not one of the admin tools: " + String.join(", ", TOOLS));
        }
        Launch launch = daemon.launcher().tool(config.version()).with(words);
        return new AdminTools(Host.of(settings, config, progress), daemon)
                .run(launch, words.get(0).equals("fsck") ? FSCK_PATIENCE : PATIENCE);
    }

    ProgramResult run(Launch launch) {
        return run(launch, PATIENCE);
    }

    private ProgramResult run(Launch launch, Duration limit) {
        Scripts scripts = host.scripts(daemon);
        LocalKeys keys = host.keys();
        if (keys.get("hadoop.security.authentication")
                .filter("kerberos"::equalsIgnoreCase)
                .isEmpty()) {
            return scripts.program(launch, Map.of()).killedAfter(limit).run();
        }
        KerberosLogin login = daemon.login().orElseThrow();
        Optional<String> keytab = keys.get(keys.scoped(login.keytabKey()));
        Optional<String> principal = keys.get(keys.scoped(login.principalKey()))
                .map(name -> name.replace("_HOST", host.config().host()));
        if (keytab.isEmpty() || principal.isEmpty()) {
            return new ProgramResult(1, "a ticket takes both " + login.keytabKey() + " and " + login.principalKey());
        }
        // A daemon that griddir took over has had no pid dir from it.
        host.storage().provide(Folder.of(scripts.pidDir(), scripts.user(), 0755));
        Map<String, String> cache =
                Map.of("KRB5CCNAME", "FILE:" + scripts.pidDir().resolve(daemon.name() + ".ticket"));
        ProgramResult ticket = scripts.asUser(List.of("kinit", "-k", "-t", keytab.get(), "--", principal.get()), cache)
                .run();
        return ticket.succeeded()
                ? scripts.program(launch, cache).killedAfter(limit).run()
                : ticket;
    }
}
