package org.griddir.daemon;

import java.util.List;
import java.util.Optional;
import org.griddir.hadoop.Address;
import org.griddir.hadoop.Daemon;
import org.griddir.hadoop.Launch;
import org.griddir.hadoop.Refresh;
import org.griddir.resolve.HostConfig;

/** The calls of Hadoop's admin tools that concern one host's daemons. */
public record AdminCalls(HostConfig config) {
    /** All DataNodes, as the active NameNode of this host's nameservice sees them. */
    public Launch report() {
        return dfsadmin(new Peers(keys()).ownFileSystem()).with("-report");
    }

    public Launch rollEdits() {
        return dfsadmin(new Peers(keys()).ownFileSystem()).with("-rollEdits");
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
        return idOf(Daemon.NAME_NODE)
                .flatMap(from -> other.idOf(Daemon.NAME_NODE)
                        .map(to -> pairTool(Daemon.NAME_NODE).with("-failover", from, to)));
    }

    Launch unfinishedApplications() {
        return Launch.tool(Daemon.Service.YARN, config.version(), "application", "-list");
    }

    // A NameNode is asked by its own address, or its partner would be refreshed too, and from files that may be older.
    Launch refresh(Refresh refresh, Daemon daemon) {
        Launch launch = refresh.command(daemon, config.version());
        return daemon == Daemon.NAME_NODE
                ? ownNameNode()
                        .with(launch.arguments().subList(1, launch.arguments().size()))
                : launch;
    }

    /** To be followed by {@code properties}, {@code start} or {@code status}. */
    Optional<Launch> reconfiguration(Daemon daemon) {
        Peers peers = new Peers(keys());
        return (daemon == Daemon.NAME_NODE ? peers.ownNameNode() : peers.at("dfs.datanode.ipc.address", 0))
                .filter(address -> address.port().orElse(0) > 0)
                .map(address -> address.host().equals("0.0.0.0")
                        ? Address.of(config.host(), address.port().orElseThrow())
                        : address)
                .map(address -> Refresh.RECONFIGURATION
                        .command(daemon, config.version())
                        .with(daemon.label(), address.toString()));
    }

    private Optional<String> idOf(Daemon daemon) {
        if (daemon == Daemon.NAME_NODE) {
            return keys().nameNodeId()
                    .filter(id -> !new Peers(keys()).partners().isEmpty());
        }
        return keys().get("yarn.resourcemanager.ha.id")
                .filter(id -> daemon == Daemon.RESOURCE_MANAGER && keys().isOn("yarn.resourcemanager.ha.enabled"));
    }

    private Launch pairTool(Daemon daemon) {
        return daemon == Daemon.NAME_NODE
                ? Launch.tool(daemon.service(), config.version(), "haadmin")
                        .with(keys().nameservice()
                                .map(name -> List.of("-ns", name))
                                .orElse(List.of()))
                : Launch.tool(daemon.service(), config.version(), "rmadmin");
    }

    private Launch ownNameNode() {
        return dfsadmin(new Peers(keys()).ownNameNode().map(address -> "hdfs://" + address));
    }

    private Launch dfsadmin(Optional<String> fileSystem) {
        return Launch.tool(Daemon.Service.HDFS, config.version(), "dfsadmin")
                .with(fileSystem.map(uri -> List.of("-fs", uri)).orElse(List.of()));
    }

    private LocalKeys keys() {
        return new LocalKeys(config.properties());
    }
}
