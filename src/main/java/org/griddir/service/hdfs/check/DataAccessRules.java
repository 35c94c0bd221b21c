package org.griddir.service.hdfs.check;

import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.hadoop.Keys;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Place;
import org.griddir.model.Problems;
import org.griddir.service.hadoop.check.HadoopChecks;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.service.hdfs.SecureDataNode;
import org.griddir.spi.check.CheckedHost;

/** What clients need to reach a DataNode's blocks, under Kerberos or from its own host. */
final class DataAccessRules {
    private static final String BLOCK_TOKENS = "dfs.block.access.token.enable";
    private static final String SHORT_CIRCUIT = "dfs.client.read.shortcircuit";
    private static final String SOCKET = "dfs.domain.socket.path";

    private DataAccessRules() {}

    static void check(CheckedHost host, Problems problems) {
        Configuration configuration = host.configuration();
        boolean isDataNode = host.has(HdfsRoles.DATA_NODE);
        Optional<Value> kerberos = HadoopChecks.kerberosIn(configuration);
        if (kerberos.isPresent() && (isDataNode || host.has(HdfsRoles.NAME_NODE))) {
            checkBlockTokens(configuration, kerberos.get(), problems);
        }
        if (isDataNode) {
            checkStart(new SecureDataNode(host.config()), kerberos, problems);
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

    private static void checkStart(SecureDataNode dataNode, Optional<Value> kerberos, Problems problems) {
        String otherwise = " To keep jsvc, have root start the DataNode, and add hadoopIgnoreCheck: jsvc.";
        Optional<Place> request = dataNode.jsvcRequest();
        if (request.isPresent()) {
            problems.error(
                    "jsvc",
                    request.get(),
                    dataNode.userVariable() + " asks for jsvc, which only root can start, and griddir starts the"
                            + " DataNode as its own user. Remove the variable."
                            + (dataNode.lacksSasl() ? " " + SecureDataNode.USE_SASL + "." : "") + otherwise);
        } else if (kerberos.isPresent() && dataNode.needsRoot()) {
            // The init scripts of a package may set the variable, and start it as root.
            problems.warning(
                    "jsvc",
                    kerberos.get().place(),
                    "a DataNode's port below 1024 needs jsvc, which only root can start, and griddir starts the"
                            + " DataNode as its own user. " + SecureDataNode.USE_SASL + "." + otherwise);
        } else if (kerberos.isPresent() && dataNode.lacksSasl() && dataNode.hasUnprivilegedPort()) {
            problems.warning(
                    "kerberos",
                    kerberos.get().place(),
                    "with Kerberos, a DataNode starts only with SASL, or through jsvc on ports below 1024. "
                            + SecureDataNode.USE_SASL + ".");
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
