package org.griddir.daemon;

import java.util.List;
import org.griddir.hadoop.Daemon;
import org.griddir.hadoop.Launch;
import org.griddir.resolve.HostConfig;

/** The calls that read every file's metadata in one NameNode's nameservice. */
public record NamespaceCalls(HostConfig config) {
    public Launch fsck() {
        Launch fsck = tool("fsck").with("/", "-openforwrite");
        return config.version().hasHighAvailability() ? fsck.with("-includeSnapshots") : fsck;
    }

    /** Names each file's erasure-coding policy. Unlike fsck, it does not need the NameNode's web server. */
    public Launch listPolicies() {
        return tool("dfs").with("-ls", "-R", "-e", "/");
    }

    private Launch tool(String name) {
        List<String> fileSystem = new Peers(new LocalKeys(config.properties()))
                .ownFileSystem()
                .map(uri -> List.of("-fs", uri))
                .orElse(List.of());
        return Launch.tool(Daemon.Service.HDFS, config.version(), name).with(fileSystem);
    }
}
