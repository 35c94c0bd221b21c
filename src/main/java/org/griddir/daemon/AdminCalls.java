package org.griddir.daemon;

import java.util.List;
import java.util.Optional;
import org.griddir.hadoop.Address;
import org.griddir.model.HadoopVersion;
import org.griddir.service.hadoop.HadoopLauncher;
import org.griddir.service.hdfs.HdfsAddresses;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.service.yarn.YarnDaemons;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.Launch;
import org.griddir.spi.daemon.Refresh;

/** The calls of Hadoop's admin tools that concern one host's daemons. */
public record AdminCalls(HostConfig config) {
    /** All DataNodes, as the active NameNode of this host's nameservice sees them. */
    public Launch report() {
        return dfsadmin(new HdfsAddresses(keys().properties()).ownFileSystem()).with("-report");
    }

    public Launch rollEdits() {
        return dfsadmin(new HdfsAddresses(keys().properties()).ownFileSystem()).with("-rollEdits");
    }

    public Launch safeMode() {
        return ownNameNode().with("-safemode", "get");
    }

    /** Prints {@code active} or {@code standby}. Empty for a daemon that is not one of a pair. */
    public Optional<Launch> serviceState(Daemon daemon) {
        return idOf(daemon).map(id -> pairTool(daemon).with("-getServiceState", id));
    }

    /** From this host's NameNode to the other's. */
    public Optional<Launch> failoverTo(AdminCalls other) {
        return idOf(HdfsDaemons.NAME_NODE)
                .flatMap(from -> other.idOf(HdfsDaemons.NAME_NODE)
                        .map(to -> pairTool(HdfsDaemons.NAME_NODE).with("-failover", from, to)));
    }

    Launch unfinishedApplications() {
        return HadoopLauncher.YARN.tool(config.version(), "application", "-list");
    }

    // A NameNode is asked by its own address, or its partner would be refreshed too, and from files that may be older.
    Launch refresh(Refresh refresh, Daemon daemon) {
        if (daemon == HdfsDaemons.NAME_NODE) {
            return ownNameNode().with(refresh.flag());
        }
        if (daemon != YarnDaemons.RESOURCE_MANAGER) {
            String tool = daemon == YarnDaemons.HISTORY_SERVER ? "hsadmin" : "mradmin";
            return daemon.launcher().tool(config.version(), tool, refresh.flag());
        }
        Launch launch = daemon.launcher().tool(config.version(), "rmadmin", refresh.flag());
        // Otherwise a NodeManager that is excluded loses its containers at once.
        boolean graceful = refresh.kind() == Refresh.Kind.HOST_LISTS && config.version() == HadoopVersion.THREE;
        return graceful ? launch.with("-g", "-server") : launch;
    }

    /** To be followed by {@code properties}, {@code start} or {@code status}. */
    Optional<Launch> reconfiguration(Daemon daemon) {
        HdfsAddresses peers = new HdfsAddresses(keys().properties());
        return (daemon == HdfsDaemons.NAME_NODE ? peers.ownNameNode() : peers.at("dfs.datanode.ipc.address", 0))
                .filter(address -> address.port().orElse(0) > 0)
                .map(address -> address.host().equals("0.0.0.0")
                        ? Address.of(config.host(), address.port().orElseThrow())
                        : address)
                .map(address -> daemon.launcher()
                        .tool(config.version(), "dfsadmin", "-reconfig")
                        .with(daemon.name(), address.toString()));
    }

    private Optional<String> idOf(Daemon daemon) {
        if (daemon == HdfsDaemons.NAME_NODE) {
            return keys().nameNodeId()
                    .filter(id ->
                            !new HdfsAddresses(keys().properties()).partners().isEmpty());
        }
        return keys().get("yarn.resourcemanager.ha.id")
                .filter(id -> daemon == YarnDaemons.RESOURCE_MANAGER && keys().isOn("yarn.resourcemanager.ha.enabled"));
    }

    private Launch pairTool(Daemon daemon) {
        return daemon == HdfsDaemons.NAME_NODE
                ? daemon.launcher()
                        .tool(config.version(), "haadmin")
                        .with(keys().nameservice()
                                .map(name -> List.of("-ns", name))
                                .orElse(List.of()))
                : daemon.launcher().tool(config.version(), "rmadmin");
    }

    private Launch ownNameNode() {
        return dfsadmin(new HdfsAddresses(keys().properties()).ownNameNode().map(address -> "hdfs://" + address));
    }

    private Launch dfsadmin(Optional<String> fileSystem) {
        return HadoopLauncher.HDFS
                .tool(config.version(), "dfsadmin")
                .with(fileSystem.map(uri -> List.of("-fs", uri)).orElse(List.of()));
    }

    private LocalKeys keys() {
        return new LocalKeys(config.configuration());
    }
}
