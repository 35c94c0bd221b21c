package org.griddir.check;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.griddir.config.Value;
import org.griddir.hadoop.Address;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.model.Problems;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.spi.daemon.KerberosLogin;

/** What the daemons of a Kerberos grid cannot start without. */
final class KerberosRules {
    private static final int FIRST_OPEN_PORT = 1024;

    private KerberosRules() {}

    private static Optional<Value> kerberos(Host host) {
        return host.conf().where("hadoop.security.authentication", "kerberos");
    }

    // Only a warning, because the host's local-dir may hold these.
    static void logins(Host host, Problems problems) {
        kerberos(host)
                .ifPresent(kerberos -> host.config().daemons().forEach(daemon -> {
                    KerberosLogin login = daemon.login().orElseThrow();
                    List<String> missing = Stream.of(login.principalKey(), login.keytabKey())
                            .filter(key -> host.conf().all().stream()
                                    .noneMatch(property -> property.key().startsWith(key)))
                            .toList();
                    if (!missing.isEmpty()) {
                        problems.warning(
                                "kerberos",
                                kerberos.place(),
                                "the " + daemon.role().title() + " cannot log in without "
                                        + String.join(" and ", missing)
                                        + ". Set what is missing here, or in its local-dir.");
                    }
                    host.conf()
                            .get(login.principalKey())
                            .filter(principal ->
                                    principal.text().matches("(?i)[^/]+/(?!_HOST(@|$))_?HOST(NAME)?_?(@.*)?"))
                            .ifPresent(principal -> problems.warning(
                                    "kerberos",
                                    principal.place(),
                                    "Hadoop puts no host's name into " + principal + ". Write _HOST."));
                }));
    }

    static void blockTokens(Host host, Problems problems) {
        if (HadoopFeature.HIGH_AVAILABILITY.isIn(host.version())
                && (host.has(HdfsRoles.NAME_NODE) || host.has(HdfsRoles.DATA_NODE))) {
            kerberos(host)
                    .ifPresent(kerberos -> host.conf()
                            .where("dfs.block.access.token.enable", "false")
                            .ifPresent(off -> problems.error(
                                    "kerberos",
                                    off.placeWith(kerberos),
                                    "with Kerberos, HDFS does not start while " + off + ". Set it to true.")));
        }
    }

    static void dataNodePorts(Host host, Problems problems) {
        Conf conf = host.conf();
        boolean privileged = conf.get("dfs.datanode.address")
                .flatMap(value -> Address.parse(value.text()))
                .map(address -> address.port().orElse(0) < FIRST_OPEN_PORT)
                .orElse(true);
        boolean sasl = (conf.has("dfs.data.transfer.protection")
                        || conf.has("dfs.data.transfer.saslproperties.resolver.class"))
                && conf.is("dfs.http.policy", "HTTPS_ONLY");
        if (host.has(HdfsRoles.DATA_NODE)
                && !privileged
                && !sasl
                && !conf.is("ignore.secure.ports.for.testing", "true")) {
            kerberos(host)
                    .ifPresent(
                            kerberos -> problems.warning(
                                    "kerberos",
                                    kerberos.place(),
                                    "with Kerberos, a DataNode starts only on ports below 1024, through jsvc, or with SASL. Set dfs.data.transfer.protection and dfs.http.policy=HTTPS_ONLY, or such ports."));
        }
    }
}
