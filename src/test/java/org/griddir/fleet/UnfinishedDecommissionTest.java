package org.griddir.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnfinishedDecommissionTest {
    private static final String GRID = """
            dn: clusterName=red
            dfs.replication: 1

            dn: cn=master,clusterName=red
            objectClass: hadoopNameNode
            hostname: nn
            dfs.name.dir: /srv/name

            dn: cn=workers,clusterName=red
            objectClass: hadoopDataNode
            hostname: 127.0.0.[1-3]
            dfs.data.dir: /srv/data
            """;
    private static final String LEAVING = "127.0.0.1";

    @TempDir
    Path dir;

    private ScriptedGrid red;

    @BeforeEach
    void load() {
        red = new ScriptedGrid(dir, GRID);
    }

    @Test
    void aHostMayLeaveTheGridOnlyOnceItsDecommissioningHasFinished() {
        red.hdfs("nn", others().live(LEAVING, ""));
        red.griddir("decommission", "red", LEAVING, "--no-wait").succeeded();
        assertThat(removeHost().exitedWith(1).err()).contains(LEAVING, "griddir decommission", "datanodes-removed");

        red.hdfs("nn", others().dead(LEAVING, "Decommissioned"));
        red.griddir("decommission", "red", LEAVING).succeeded();
        removeHost().succeeded();
    }

    @Test
    void askingAgainAboutAFinishedHostDoesNotMakeItUnfinished() {
        red.hdfs("nn", others().dead(LEAVING, "Decommissioned"));
        red.griddir("decommission", "red", LEAVING).succeeded();
        red.griddir("decommission", "red", LEAVING, "--no-wait").succeeded();

        removeHost().succeeded();
    }

    private Run removeHost() {
        return red.griddir("apply", "--yes", Scratch.write(dir.resolve("less.ldif"), GRID.replace("1-3", "2-3")));
    }

    private static HdfsOutput others() {
        return new HdfsOutput().live("127.0.0.2", "").live("127.0.0.3", "");
    }
}
