package org.griddir.service.hdfs.check;

import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.hadoop.Keys;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Problems;
import org.griddir.service.hadoop.check.HadoopChecks;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.spi.check.CheckedHost;

/** What clients need to reach a DataNode's blocks, under Kerberos or from its own host. */
final class DataAccessRules {
    private static final String BLOCK_TOKENS = "dfs.block.access.token.enable";
    private static final String SHORT_CIRCUIT = "dfs.client.read.shortcircuit";
    private static final String SOCKET = "dfs.domain.socket.path";
    private static final int FIRST_UNPRIVILEGED_PORT = 1024;

    private DataAccessRules() {}

    static void check(CheckedHost host, Problems problems) {
        Configuration configuration = host.configuration();
        boolean isDataNode = host.has(HdfsRoles.DATA_NODE);
        Optional<Value> kerberos = HadoopChecks.kerberosIn(configuration);
        if (kerberos.isPresent() && (isDataNode || host.has(HdfsRoles.NAME_NODE))) {
            checkBlockTokens(configuration, kerberos.get(), problems);
        }
        if (kerberos.isPresent() && isDataNode) {
            checkPorts(configuration, kerberos.get(), problems);
        }
        if (isDataNode) {
            checkShortCircuit(configuration, problems);
        }
    }

    private static void checkBlockTokens(Configuration configuration, Value kerberos, Problems problems) {
        // Hadoop 1 starts without them.
        if (configuration.version() != HadoopVersion.ONE && configuration.is(BLOCK_TOKENS, "false")) {
            Value off = configuration.get(BLOCK_TOKENS).orElseThrow();
            problems.error(
                    "kerberos",
                    off.placeWith(kerberos),
                    "with Kerberos, HDFS does not start while " + off + ". Set it to true.");
        }
    }

    private static void checkPorts(Configuration configuration, Value kerberos, Problems problems) {
        int port = configuration
                .getIfKnown("dfs.datanode.address")
                .flatMap(Value::port)
                .orElse(0);
        boolean usesSasl = (configuration.isSet("dfs.data.transfer.protection")
                        || configuration.isSet("dfs.data.transfer.saslproperties.resolver.class"))
                && configuration.is("dfs.http.policy", "HTTPS_ONLY");
        if (port >= FIRST_UNPRIVILEGED_PORT && !usesSasl && !configuration.isTrue("ignore.secure.ports.for.testing")) {
            problems.warning(
                    "kerberos",
                    kerberos.place(),
                    "with Kerberos, a DataNode starts only on ports below 1024, through jsvc, or with SASL."
                            + " Set dfs.data.transfer.protection and dfs.http.policy=HTTPS_ONLY, or such ports.");
        }
    }

    private static void checkShortCircuit(Configuration configuration, Problems problems) {
        if (configuration.isTrue(SHORT_CIRCUIT)
                && Keys.known(configuration.version()).contains(SOCKET)
                && !configuration.isSet(SOCKET)
                && !configuration.isTrue("dfs.client.use.legacy.blockreader.local")) {
            Value enabled = configuration.get(SHORT_CIRCUIT).orElseThrow();
            problems.error(
                    "short-circuit",
                    enabled.place(),
                    "with " + enabled + " every client fails unless " + SOCKET
                            + " is set. Set it, say to /var/lib/hadoop-hdfs/dn_socket.");
        }
    }
}
