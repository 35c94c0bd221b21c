package org.griddir.resolve;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.griddir.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MasterFilesTest {
    private static final String RACKED = """
            hadoopVersion: 1
            hadoopAdmitListedOnly: TRUE

            nn NameNode
            hostname: nn

            jt JobTracker
            hostname: jt
            mapred.queue.names: default,big,small
            mapred.jobtracker.taskScheduler: capacity

            storage DataNode
            hostname: node10,node9,localhost,127.0.0.9

            rack1
            hostname: node9,localhost
            hadoopRack: /dc/rack1

            rack2
            hostname: node10,127.0.0.9
            hadoopRack: /dc/rack2
            """;

    @Test
    void mastersGetHostListsAndAnIncludeListIsNeverEmpty() {
        Resolved nameNode =
                Resolved.host(RACKED, "nn").has("dfs.hosts=/conf/dfs.include\ndfs.hosts.exclude=/conf/dfs.exclude");
        assertThat(nameNode.file("slaves"))
                .contains("127.0.0.9\nlocalhost\nnode9\nnode10\n")
                .isEqualTo(nameNode.file("dfs.include"));
        assertThat(nameNode.file("dfs.exclude")).contains("");
        assertThat(Resolved.host(RACKED, "jt").file("mapred.include")).contains("0.0.0.0\n");
        assertThat(Resolved.host(RACKED, "node9")
                        .lacks("dfs.hosts", "topology.script.file.name")
                        .file("slaves"))
                .isEmpty();
    }

    @Test
    void theTopologyScriptAnswersForNamesAndAddresses(@TempDir Path folder) throws IOException {
        Resolved nameNode = Resolved.host(RACKED, "nn").has("topology.script.file.name=/conf/topology.sh");
        Path script = Files.writeString(
                folder.resolve("topology.sh"), nameNode.file("topology.sh").orElseThrow());
        Files.writeString(
                folder.resolve("topology.map"), nameNode.file("topology.map").orElseThrow());
        assertThat(Run.program(Map.of(), "sh", script, "NODE9", "node10.example.com", "127.0.0.9", "127.0.0.1")
                        .succeeded()
                        .out()
                        .lines())
                .containsExactly("/dc/rack1", "/dc/rack2", "/dc/rack2", "/dc/rack1");
        assertThat(nameNode.file("topology.map").orElseThrow()).startsWith("* /default/default-rack\n");
    }

    @Test
    void queuesWithNoShareGetEqualOnesThatAddUp() {
        Resolved.host(RACKED, "jt").has("""
                mapred.capacity-scheduler.queue.big.capacity=34
                mapred.capacity-scheduler.queue.default.capacity=33
                mapred.capacity-scheduler.queue.small.capacity=33""");
        Resolved.host("""
                        hadoopVersion: 3

                        rm ResourceManager
                        hostname: rm
                        yarn.scheduler.capacity.root.queues: default,teams
                        yarn.scheduler.capacity.root.default.capacity: 20
                        yarn.scheduler.capacity.root.teams.queues: a,b""", "rm")
                .has("yarn.scheduler.capacity.root.teams.a.capacity=50")
                .lacks("yarn.scheduler.capacity.root.teams.capacity");
    }

    @Test
    void aPlainYarnGridCanRunMapReduce() {
        String grid =
                "hadoopVersion: 3\n\nm NameNode ResourceManager HistoryServer\nhostname: m\n\nw DataNode NodeManager\nhostname: w";
        Resolved.host(grid, "m")
                .has("yarn.scheduler.capacity.root.queues=default\nyarn.scheduler.capacity.root.default.capacity=100");
        Resolved.host(grid, "w")
                .has("yarn.nodemanager.aux-services=mapreduce_shuffle\nyarn.resourcemanager.hostname=m");
        Resolved.client(grid, null).has("mapreduce.framework.name=yarn\nmapreduce.jobhistory.address=m:10020");
    }
}
