package org.griddir.daemon;

import java.util.List;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.service.hadoop.HadoopLauncher;
import org.griddir.service.hdfs.HdfsAddresses;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.Launch;

/** The calls that read every file's metadata in one NameNode's nameservice. */
public record NamespaceCalls(HostConfig config) {
    public Launch fsck() {
        Launch fsck = tool("fsck").with("/", "-openforwrite");
        return HadoopFeature.HIGH_AVAILABILITY.isIn(config.version()) ? fsck.with("-includeSnapshots") : fsck;
    }

    /** Names each file's erasure-coding policy. Unlike fsck, it does not need the NameNode's web server. */
    public Launch listPolicies() {
        return tool("dfs").with("-ls", "-R", "-e", "/");
    }

    private Launch tool(String name) {
        List<String> fileSystem = new HdfsAddresses(config.configuration())
                .ownFileSystem()
                .map(uri -> List.of("-fs", uri))
                .orElse(List.of());
        return HadoopLauncher.HDFS.tool(config.version(), name).with(fileSystem);
    }
}
