package org.griddir.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.griddir.testing.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Retiring one of four DataNodes, against a NameNode in every state. */
class DecommissionTest {
    private static final String GRID = """
            dn: clusterName=red
            dfs.replication: 3

            dn: cn=master,clusterName=red
            objectClass: hadoopNameNode
            hostname: nn

            dn: cn=workers,clusterName=red
            objectClass: hadoopDataNode
            hostname: 127.0.0.[1-4]
            """;
    private static final String LEAVING = "127.0.0.1";

    private ScriptedGrid red;

    @BeforeEach
    void load(@TempDir Path dir) {
        red = new ScriptedGrid(dir, GRID);
    }

    @Test
    void aHostThatIsUnknownOrDeadIsRefusedWhileAnythingIsMissing() {
        HdfsOutput unknown = others();
        unknown.missingBlocks = 1;
        assertRefused(unknown, "Start the DataNode there again");

        HdfsOutput dead = others().dead(LEAVING, "Normal");
        dead.missingGroups = 1;
        assertRefused(dead, "Start the DataNode there again");

        HdfsOutput notYetCounted = others();
        notYetCounted.corrupt = true;
        assertRefused(notYetCounted, "fsck finds missing");
    }

    @Test
    void aDeadHostWhoseBlocksAreAllElsewhereIsRetired() {
        red.hdfs("nn", others().dead(LEAVING, "Decommissioned"));

        assertThat(decommission().succeeded().out()).contains(LEAVING + ": decommissioned");
        assertThat(red.excluded()).containsExactly(LEAVING);
    }

    @Test
    void aListThatTheNameNodeWouldNotReadIsRefused(@TempDir Path dir) {
        red = new ScriptedGrid(
                dir, GRID.replace("hostname: nn", "hostname: nn\ndfs.hosts.exclude: /etc/hadoop/excludes"));

        assertRefused(others().live(LEAVING, ""), "dfs.hosts.exclude=/etc/hadoop/excludes");
    }

    @Test
    void aListOfAnotherNameInTheConfDirIsUsed(@TempDir Path dir) {
        red = new ScriptedGrid(
                dir, GRID.replace("hostname: nn", "hostname: nn\ndfs.hosts.exclude: /etc/hadoop/conf/out"));
        red.hdfs("nn", others().live(LEAVING, ""));

        decommission("--no-wait").succeeded();
        assertThat(red.excluded()).containsExactly(LEAVING);
    }

    @Test
    void safeModeIsRefused() {
        HdfsOutput hdfs = others().live(LEAVING, "");
        hdfs.safeMode = true;

        assertRefused(hdfs, "safe mode");
    }

    @Test
    void aNameNodeThatCannotBeAskedIsRefused() {
        assertThat(decommission("--no-wait").exitedWith(4).err()).contains("Nothing was written");
        assertThat(red.excluded()).isEmpty();
    }

    @Test
    void theWidestStripeInUseKeepsItsDataNodes() {
        HdfsOutput hdfs = others().live(LEAVING, "");
        hdfs.policies.add("XOR-2-1-1024k");
        hdfs.policies.add("RS-LEGACY-6-3-1024k");
        assertRefused(hdfs, "RS-LEGACY-6-3-1024k, which need 9");

        hdfs.policies.remove(1);
        red.hdfs("nn", hdfs);
        decommission("--no-wait").succeeded();
    }

    @Test
    void aDataNodeThatHasJustStoppedDoesNotCountAsRemaining() {
        red.status("127.0.0.4", "datanode", "stopped");

        assertRefused(
                new HdfsOutput()
                        .live(LEAVING, "")
                        .live("127.0.0.2", "")
                        .live("127.0.0.3", "")
                        .late("127.0.0.4"),
                "would remain in service: 2");
    }

    @Test
    void aRunWithoutProgressGivesUpAndTakesItsHostsBack() {
        red.hdfs("nn", others().leaving(LEAVING, "Decommission in progress"));

        Run run = decommission("--wait", 1).exitedWith(1);

        assertThat(run.err()).contains("no progress for 1 s", "off the exclude list again");
        assertThat(red.excluded()).isEmpty();
    }

    @Test
    void blocksThatGoMissingMeanwhileFailTheRun() {
        red.hdfs("nn", others().live(LEAVING, ""));
        HdfsOutput later = others().dead(LEAVING, "Decommissioned");
        later.missingBlocks = 2;
        red.answer("nn", "report.later", later.report());

        assertThat(decommission().exitedWith(1).out()).doesNotContain("decommissioned");
        assertThat(red.excluded()).isEmpty();
    }

    @Test
    void aHostThatCameBackAlreadyDecommissionedMayStillHoldLastCopies() {
        HdfsOutput hdfs = others().leaving(LEAVING, "Decommissioned");
        hdfs.lastCopies = 1;
        red.hdfs("nn", hdfs);

        assertThat(decommission("--wait", 1).exitedWith(1).err()).contains("no spare copy");
    }

    private void assertRefused(HdfsOutput hdfs, String reason) {
        red.hdfs("nn", hdfs);
        assertThat(decommission("--no-wait").exitedWith(1).err()).contains(reason, "Nothing was written");
        assertThat(red.excluded()).isEmpty();
    }

    private Run decommission(Object... options) {
        return red.griddir(Stream.concat(Stream.of("decommission", "red", LEAVING), Stream.of(options))
                .toArray());
    }

    private static HdfsOutput others() {
        return new HdfsOutput().live("127.0.0.2", "").live("127.0.0.3", "").live("127.0.0.4", "");
    }
}
