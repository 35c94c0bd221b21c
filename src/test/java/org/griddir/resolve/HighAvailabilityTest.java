package org.griddir.resolve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.griddir.service.hdfs.HdfsDaemons;
import org.junit.jupiter.api.Test;

class HighAvailabilityTest {
    private static final String PAIR = """
            hadoopVersion: 3
            %s

            nn NameNode
            hostname: nn[1-2].example.com
            dfs.http.address: 0.0.0.0:9871

            journal JournalNode
            hostname: j[1-3]
            dfs.journalnode.rpc-address: ${griddir.hostname}:8486

            rm ResourceManager
            hostname: rm[1-2]

            workers DataNode NodeManager
            hostname: w
            """;
    private static final String MANUAL = PAIR.formatted("description: no ZooKeeper");
    private static final String AUTOMATIC = PAIR.formatted("ha.zookeeper.quorum: z1:2181");

    @Test
    void twoNameNodesAreANameserviceNamedAfterTheGrid() {
        String reach = """
                fs.defaultFS=hdfs://red
                dfs.nameservices=red
                dfs.ha.namenodes.red=nn1-example-com,nn2-example-com
                dfs.namenode.rpc-address.red.nn2-example-com=nn2.example.com:8020
                dfs.namenode.http-address.red.nn1-example-com=nn1.example.com:9871
                dfs.client.failover.proxy.provider.red=org.apache.hadoop.hdfs.server.namenode.ha.ConfiguredFailoverProxyProvider""";
        Resolved.host(MANUAL, "w")
                .has(reach)
                .lacks("dfs.namenode.http-address", "dfs.ha.namenode.id", "dfs.namenode.shared.edits.dir");
        Resolved.client(MANUAL, null).has(reach);
        Resolved.host(MANUAL, "nn2.example.com").has(reach).has("""
                dfs.ha.namenode.id=nn2-example-com
                dfs.namenode.shared.edits.dir=qjournal://j1:8486;j2:8486;j3:8486/red""");
    }

    @Test
    void zooKeeperMakesFailoverAutomatic() {
        assertThat(Resolved.config(MANUAL, "nn1.example.com").daemons()).containsExactly(HdfsDaemons.NAME_NODE);
        assertThat(Resolved.config(AUTOMATIC, "nn1.example.com").daemons())
                .containsExactly(HdfsDaemons.NAME_NODE, HdfsDaemons.FAILOVER_CONTROLLER);
        Resolved.host(MANUAL, "rm1").has("yarn.resourcemanager.ha.automatic-failover.enabled=false");
        Resolved.host(AUTOMATIC, "rm2")
                .has(
                        "yarn.resourcemanager.zk-address=z1:2181\nyarn.resourcemanager.ha.id=rm2\nyarn.resourcemanager.recovery.enabled=true");
        Resolved.host(AUTOMATIC, "w").has("""
                yarn.resourcemanager.ha.enabled=true
                yarn.resourcemanager.ha.rm-ids=rm1,rm2
                yarn.resourcemanager.hostname.rm2=rm2
                yarn.resourcemanager.cluster-id=red""");
    }

    @Test
    void derivedKeysFollowTheNamesAndIdsThatAreSet() {
        String grid = PAIR.formatted("""
                dfs.nameservices: prod
                dfs.ha.namenodes.prod: a,b
                dfs.namenode.rpc-address.prod.a: nn2:9000""");
        Resolved.host(grid, "nn1.example.com").has("""
                fs.defaultFS=hdfs://prod
                dfs.ha.namenode.id=b
                dfs.namenode.rpc-address.prod.b=nn1.example.com:8020
                dfs.namenode.http-address.prod.a=nn2.example.com:9871""");
        assertThatThrownBy(() -> Resolved.host(PAIR.formatted("dfs.ha.namenodes.red: a,b,c"), "w"))
                .hasMessageContaining("ha-ids");
    }

    @Test
    void severalGroupsAreAFederation() {
        String grid =
                MANUAL + "\nlogs NameNode\nhostname: nn3\nhadoopNameservice: logs\ndfs.namenode.rpc-address: nn3:9000";
        Resolved.host(grid, "w")
                .has("dfs.nameservices=red,logs\nfs.defaultFS=hdfs://red\ndfs.namenode.rpc-address.logs=nn3:9000")
                .lacks("dfs.namenode.rpc-address");
        Resolved.host(grid, "nn3").has("dfs.nameservice.id=logs").lacks("dfs.namenode.shared.edits.dir");
        assertThatThrownBy(() -> Resolved.host(MANUAL + "\nlogs NameNode\nhostname: nn3", "w"))
                .hasMessageContainingAll("nameservice-clash", "hadoopNameservice");
    }

    @Test
    void aPairNeedsAJournalAndHadoopTwoOrLater() {
        String grid = "hadoopVersion: %s\n\nnn NameNode\nhostname: a,b";
        assertThatThrownBy(() -> Resolved.host(grid.formatted(2), "a")).hasMessageContaining("no-journal");
        assertThatThrownBy(() -> Resolved.host(grid.formatted(1), "a")).hasMessageContaining("too-many-masters");
    }

    @Test
    void aClientNeverGetsAFencingCommandFromTheDirectory() {
        Resolved.client(PAIR.formatted("dfs.ha.fencing.methods: shell(/opt/fence)"), null)
                .lacks("dfs.ha.fencing.methods");
        Resolved.client(PAIR.formatted("description: griddir's own method runs nothing"), null)
                .has("dfs.ha.fencing.methods=shell(/bin/true)");
    }
}
