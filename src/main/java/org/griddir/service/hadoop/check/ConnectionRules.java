package org.griddir.service.hadoop.check;

import java.util.List;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.config.Property;
import org.griddir.config.Value;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.service.hadoop.HadoopCommon;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.service.mr1.Mr1Daemons;
import org.griddir.service.mr1.Mr1Roles;
import org.griddir.service.yarn.YarnDaemons;
import org.griddir.service.yarn.YarnRoles;
import org.griddir.spi.check.CheckedGrid;
import org.griddir.spi.check.CheckedHost;
import org.griddir.spi.daemon.Daemon;

/** What both ends of Hadoop's connections need, where griddir cannot pass it from one end to the other. */
final class ConnectionRules {
    private static final List<Role> SECONDARIES = List.of(HdfsRoles.SECONDARY_NAME_NODE);
    private static final List<Role> NAME_NODES = List.of(HdfsRoles.NAME_NODE);
    private static final List<Role> DATA_NODES = List.of(HdfsRoles.DATA_NODE);
    private static final List<Role> NODE_MANAGERS = List.of(YarnRoles.NODE_MANAGER);
    private static final List<Role> RPC_SERVERS = List.of(
            HdfsRoles.NAME_NODE,
            HdfsRoles.JOURNAL_NODE,
            YarnRoles.RESOURCE_MANAGER,
            YarnRoles.HISTORY_SERVER,
            Mr1Roles.JOB_TRACKER);
    private static final List<Role> RPC_CALLERS = List.of(
            HdfsRoles.DATA_NODE,
            YarnRoles.NODE_MANAGER,
            Mr1Roles.TASK_TRACKER,
            HdfsRoles.NAME_NODE,
            HdfsRoles.SECONDARY_NAME_NODE,
            YarnRoles.RESOURCE_MANAGER,
            YarnRoles.HISTORY_SERVER,
            Mr1Roles.JOB_TRACKER);
    private static final List<Role> BLOCK_READERS =
            List.of(HdfsRoles.DATA_NODE, YarnRoles.NODE_MANAGER, YarnRoles.HISTORY_SERVER);
    private static final String ENCRYPTION = "dfs.encrypt.data.transfer";

    private static final List<SharedKey> KEYS = List.of(
            new SharedKey("hadoop.security.authentication", RPC_SERVERS, RPC_CALLERS, true, ConnectionRules::sameLogin),
            new SharedKey(
                    "hadoop.rpc.protection",
                    RPC_SERVERS,
                    RPC_CALLERS,
                    true,
                    SharedKey.sharedLevel("hadoop.security.saslproperties.resolver.class")),
            new SharedKey(
                    "dfs.data.transfer.protection", DATA_NODES, BLOCK_READERS, true, ConnectionRules::sameTransfer),
            new SharedKey(ENCRYPTION, NAME_NODES, DATA_NODES, false, SharedKey::sameSwitch),
            new SharedKey("dfs.block.access.token.enable", NAME_NODES, DATA_NODES, false, ConnectionRules::sameTokens),
            new SharedKey("dfs.http.policy", NAME_NODES, SECONDARIES, false, ConnectionRules::offersScheme),
            new SharedKey(
                    "mapreduce.shuffle.ssl.enabled", NODE_MANAGERS, List.of(), true, ConnectionRules::sameForJobs));

    private ConnectionRules() {}

    static void check(CheckedGrid grid, Problems problems) {
        for (SharedKey key : KEYS) {
            key.check(grid, problems);
        }
        for (Daemon daemon :
                List.of(YarnDaemons.RESOURCE_MANAGER, YarnDaemons.HISTORY_SERVER, Mr1Daemons.JOB_TRACKER)) {
            grid.hostsWith(daemon.role()).forEach(host -> checkPrincipal(daemon, host, grid, problems));
        }
    }

    private static void checkPrincipal(Daemon daemon, CheckedHost host, CheckedGrid grid, Problems problems) {
        String key = daemon.login().orElseThrow().principalKey();
        Optional<Value> principal = host.configuration().getIfSet(key);
        if (principal.isEmpty() || grid.clients().isEmpty() || !HadoopCommon.usesKerberos(host.configuration())) {
            return;
        }
        if (grid.clients().values().stream().noneMatch(client -> client.isSet(key) || client.isSet(key + ".pattern"))) {
            problems.error(
                    "both-ends",
                    principal.get().place(),
                    "clients do not get " + key + ", and so cannot authenticate the "
                            + daemon.role().title()
                            + ". Set it on that role's group or on the grid's entry, with _HOST for the host's name.");
        }
    }

    private static boolean sameLogin(String key, Configuration server, Configuration peer) {
        if (HadoopCommon.usesKerberos(server)) {
            return HadoopCommon.usesKerberos(peer);
        }
        return !HadoopCommon.usesKerberos(peer)
                || peer.isTrue("ipc.client.fallback-to-simple-auth-allowed")
                || peer.version() == HadoopVersion.ONE;
    }

    // With encryption, the NameNode tells every client what to do.
    private static boolean sameTransfer(String key, Configuration server, Configuration peer) {
        return server.isTrue(ENCRYPTION)
                || SharedKey.sharedLevel("dfs.data.transfer.saslproperties.resolver.class")
                        .holds(key, server, peer);
    }

    // Hadoop 1's DataNodes take it from the NameNode.
    private static boolean sameTokens(String key, Configuration server, Configuration peer) {
        return server.version() == HadoopVersion.ONE || SharedKey.sameSwitch(key, server, peer);
    }

    private static boolean offersScheme(String key, Configuration server, Configuration peer) {
        return server.is(key, "HTTP_AND_HTTPS") || server.is(key, "HTTPS_ONLY") == peer.is(key, "HTTPS_ONLY");
    }

    // A task reads its job's value, unless the host's is final.
    private static boolean sameForJobs(String key, Configuration server, Configuration peer) {
        return server.property(key).filter(Property::isFinal).isPresent() || SharedKey.sameSwitch(key, server, peer);
    }
}
