package org.griddir.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.griddir.testing.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How many of nine DataNodes in three racks a roll stops at once, by what the NameNode says. */
class RollDataNodesTest {
    private static final String GRID = """
            dn: clusterName=red
            dfs.replication: 3

            dn: cn=master,clusterName=red
            objectClass: hadoopNameNode
            hostname: nn

            dn: cn=a,clusterName=red
            objectClass: hadoopDataNode
            hostname: n[1-3]
            hadoopRack: /a

            dn: cn=b,clusterName=red
            objectClass: hadoopDataNode
            hostname: n[4-6]
            hadoopRack: /b

            dn: cn=c,clusterName=red
            objectClass: hadoopDataNode
            hostname: n[7-9]
            hadoopRack: /c
            """;
    private static final String AS_LISTED = "aaabbbccc";

    private ScriptedGrid red;

    @BeforeEach
    void allRun(@TempDir Path dir) {
        red = new ScriptedGrid(dir, GRID);
        red.status("nn", "namenode", "running");
        for (int number = 1; number <= 9; number++) {
            red.status("n" + number, "datanode", "running");
        }
    }

    @Test
    void aWholeRackGoesOnlyWhereTheNameNodeHasTheSameRacksAndBlocksAreSpread() {
        assertThat(firstBatch(racks(AS_LISTED))).isEqualTo("n[1-3]");
        assertThat(firstBatch(racks("         "))).isEqualTo("n[1-2]");
        assertThat(firstBatch(racks("aaaabbccc"))).isEqualTo("n[1-2]");

        HdfsOutput writtenBeforeTheRacks = racks(AS_LISTED);
        writtenBeforeTheRacks.misplaced = 5;
        assertThat(firstBatch(writtenBeforeTheRacks)).isEqualTo("n[1-2]");
    }

    @Test
    void erasureCodingLimitsABatchToItsParityUnlessTheRacksProveMoreSafe() {
        HdfsOutput noRacks = racks("         ");
        noRacks.policies.add("XOR-2-1-1024k");
        assertThat(firstBatch(noRacks)).isEqualTo("n1");

        HdfsOutput threeRacks = racks(AS_LISTED);
        threeRacks.policies.add("XOR-2-1-1024k");
        assertThat(firstBatch(threeRacks)).isEqualTo("n[1-3]");
        threeRacks.policies.add("RS-3-2-1024k");
        assertThat(firstBatch(threeRacks)).isEqualTo("n1");
    }

    @Test
    void aDataNodeThatIsAlreadyDownCountsAgainstTheParity() {
        HdfsOutput hdfs = racks("aaabbbcc").late("n9");
        hdfs.policies.add("XOR-2-1-1024k");
        red.hdfs("nn", hdfs);
        red.answer("n9", "status", "ssh: No route to host");

        assertThat(roll().exitedWith(1).err()).contains("while n9 is down", "XOR-2-1-1024k");
        assertThat(red.calls()).isEmpty();
    }

    @Test
    void anExcludedDataNodeThatStoppedBeforeItWasDoneCountsAsDown() {
        red.hdfs("nn", racks(AS_LISTED));
        red.griddir("decommission", "red", "n9", "--no-wait").succeeded();
        HdfsOutput hdfs = racks("aaabbbcc").late("n9");
        hdfs.policies.add("XOR-2-1-1024k");
        red.hdfs("nn", hdfs);

        assertThat(roll().exitedWith(1).err()).contains("while n9 is down");
    }

    @Test
    void missingBlocksSafeModeAndLastCopiesStopARoll() {
        HdfsOutput hdfs = racks(AS_LISTED);
        hdfs.missingGroups = 1;
        red.hdfs("nn", hdfs);
        assertThat(roll().exitedWith(1).err()).contains("missing blocks");

        hdfs.missingGroups = 0;
        hdfs.safeMode = true;
        red.hdfs("nn", hdfs);
        assertThat(roll().exitedWith(1).err()).contains("safe mode");

        hdfs.safeMode = false;
        hdfs.lastCopies = 1;
        red.hdfs("nn", hdfs);
        assertThat(roll().exitedWith(1).err()).contains("short of copies");
        assertThat(red.calls()).isEmpty();
    }

    @Test
    void aStoppedDataNodeIsStartedThoughBlocksAreMissing() {
        HdfsOutput hdfs = racks("aaabbbcc").dead("n9", "Normal");
        hdfs.missingBlocks = 1;
        red.hdfs("nn", hdfs);
        red.status("n9", "datanode", "stopped");

        roll().exitedWith(1);

        assertThat(red.calls()).containsExactly("n9 restart datanode");
    }

    @Test
    void policiesThatCannotBeListedAllowOneDataNodeAtATime() {
        red.hdfs("nn", racks(AS_LISTED));
        red.answer("nn", "fsck", racksWithPolicy().fsck().replace("FSCK started", ""));

        assertThat(red.griddir("roll", "red", "--by-rack", "--dry-run")
                        .succeeded()
                        .out()
                        .lines())
                .hasSize(9);
    }

    private static HdfsOutput racksWithPolicy() {
        HdfsOutput hdfs = racks(AS_LISTED);
        hdfs.policies.add("RS-6-3-1024k");
        return hdfs;
    }

    private Run roll() {
        return red.griddir("roll", "red", "--role", "datanode", "--wait", 3);
    }

    private String firstBatch(HdfsOutput hdfs) {
        red.hdfs("nn", hdfs);
        String plan =
                red.griddir("roll", "red", "--by-rack", "--dry-run").succeeded().out();
        return plan.lines().findFirst().orElseThrow().replaceFirst(".* on ", "");
    }

    /** One letter for each host's rack, or a space for none. */
    private static HdfsOutput racks(String letters) {
        HdfsOutput hdfs = new HdfsOutput();
        for (int index = 0; index < letters.length(); index++) {
            hdfs.live("n" + (index + 1), letters.charAt(index) == ' ' ? "" : "/" + letters.charAt(index));
        }
        return hdfs;
    }
}
