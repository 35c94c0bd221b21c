package org.griddir.service.hdfs.check;

import org.griddir.config.Configuration;
import org.griddir.service.hadoop.HadoopLauncher;
import org.griddir.service.hadoop.check.HadoopNeeds;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.spi.check.HostNeeds;

/** What the daemons of HDFS need on their hosts. */
final class HdfsNeeds {
    private HdfsNeeds() {}

    static void list(HostNeeds host) {
        HadoopNeeds needs = new HadoopNeeds(host, HadoopLauncher.HDFS).common();
        Configuration configuration = host.configuration();
        if (host.daemon() == HdfsDaemons.FAILOVER_CONTROLLER) {
            if (configuration
                    .text(configuration.ownKey("dfs.ha.fencing.methods"))
                    .orElse("")
                    .contains("sshfence")) {
                needs.files("dfs.ha.fencing.ssh.private-key-files");
            }
            return;
        }
        needs.https("dfs.http.policy")
                .keytab("dfs.web.authentication.kerberos.keytab", "dfs.web.authentication.kerberos.principal");
        if (host.daemon() == HdfsDaemons.NAME_NODE) {
            needs.classes(
                    "dfs.namenode.plugins",
                    "dfs.namenode.inode.attributes.provider.class",
                    "dfs.block.replicator.classname");
        } else if (host.daemon() == HdfsDaemons.DATA_NODE) {
            needs.classes("dfs.datanode.plugins", "dfs.datanode.fsdataset.volume.choosing.policy");
            if (configuration.isTrue("dfs.client.read.shortcircuit")) {
                needs.set("dfs.domain.socket.path").forEach(host::writableParent);
            }
        }
    }
}
