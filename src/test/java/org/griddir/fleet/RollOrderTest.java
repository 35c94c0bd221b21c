package org.griddir.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.griddir.daemon.DaemonStatus;
import org.griddir.model.Grid;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.resolve.Machine;
import org.griddir.resolve.Resolver;
import org.griddir.service.Catalog;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.service.yarn.YarnRoles;
import org.griddir.spi.daemon.Daemon;
import org.griddir.testing.Ldif;
import org.junit.jupiter.api.Test;

class RollOrderTest {
    private static final String GRID = """
            dn: clusterName=red
            dfs.replication: 3

            dn: cn=masters,clusterName=red
            objectClass: hadoopNameNode
            hostname: m[1-2]

            dn: cn=journal,clusterName=red
            objectClass: hadoopJournalNode
            hostname: m[1-3]

            dn: cn=yarn,clusterName=red
            objectClass: hadoopResourceManager
            hostname: m3

            dn: cn=workers,clusterName=red
            objectClass: hadoopDataNode, hadoopNodeManager
            hostname: n[1-8]
            """;
    private static final String RACKS = """

            dn: cn=odd,clusterName=red
            hostname: n[1-7/2]
            hadoopRack: /a

            dn: cn=even,clusterName=red
            hostname: n[2-8/2]
            hadoopRack: /b
            """;

    private final List<String> notes = new ArrayList<>();

    @Test
    void journalsGoFirstThenTheStandbyAndALoneMasterOnlyWhenNamed() {
        assertThat(order(GRID, new RollOrder.Wish(List.of(), false, 1, false))
                        .masters((host, daemon) -> host.equals("m1"), host -> true))
                .map(Object::toString)
                .containsExactly(
                        "journalnode on m1",
                        "journalnode on m2",
                        "journalnode on m3",
                        "namenode on m2",
                        "namenode on m1");
        assertThat(notes)
                .containsExactly(
                        "The ResourceManager on m3 has no standby, so it restarts only with --role resourcemanager.");
        assertThat(order(GRID, new RollOrder.Wish(List.of(YarnRoles.RESOURCE_MANAGER), false, 1, false))
                        .masters((host, daemon) -> true, host -> true))
                .map(Object::toString)
                .containsExactly("resourcemanager on m3");
    }

    @Test
    void aBatchHoldsFewerDataNodesThanThereAreCopiesEvenWhereAllShareTheOnlyRack() {
        assertThat(batches(GRID, 5, true, Set.of())).containsExactly("n[1-2]", "n[3-4]", "n[5-6]", "n[7-8]");
    }

    @Test
    void aWholeRackMayGoWhereThereIsAnother() {
        assertThat(batches(GRID + RACKS, 99, true, Set.of())).containsExactly("n[1,3,5,7]", "n[2,4,6,8]");
    }

    @Test
    void nodeManagersAloneAreNotHeldBackByReplication() {
        assertThat(order(GRID, new RollOrder.Wish(List.of(YarnRoles.NODE_MANAGER), false, 5, false))
                        .workers(Set.of(), Redundancy.of(Ldif.grid(GRID), List.of(), List.of())))
                .map(Object::toString)
                .containsExactly("nodemanager on n[1-5]", "nodemanager on n[6-8]");
    }

    @Test
    void aDataNodeThatIsDownCountsAndComesFirst() {
        assertThat(batches(GRID, 2, false, Set.of("n8", "elsewhere"))).startsWith("n8", "n1", "n2");
        assertThatThrownBy(() -> batches(GRID, 1, false, Set.of("gone1", "gone2")))
                .hasMessageContaining("while gone[1-2] is down");
    }

    @Test
    void noBatchEverPutsABlockOutOfReach() {
        Random random = new Random(7);
        for (int round = 0; round < 200; round++) {
            int replication = 2 + random.nextInt(3);
            boolean racked = random.nextBoolean();
            List<HostSet> batches = batches(
                            GRID.replace("replication: 3", "replication: " + replication) + (racked ? RACKS : ""),
                            1 + random.nextInt(9),
                            random.nextBoolean(),
                            Set.of())
                    .stream()
                    .map(HostRanges::expand)
                    .toList();

            assertThat(batches.stream().flatMap(batch -> batch.names().stream()))
                    .hasSize(8)
                    .doesNotHaveDuplicates();
            assertThat(batches)
                    .allMatch(batch -> batch.size() < replication
                            || (racked
                                    && batch.names().stream()
                                                    .map(name -> name.charAt(1) % 2)
                                                    .distinct()
                                                    .count()
                                            == 1));
        }
    }

    private List<String> batches(String ldif, int size, boolean byRack, Set<String> down) {
        Grid grid = Ldif.grid(ldif);
        HdfsOutput hdfs = new HdfsOutput();
        grid.hostsWith(HdfsRoles.DATA_NODE)
                .names()
                .forEach(host -> hdfs.live(host, grid.racks().getOrDefault(host, "")));
        Redundancy redundancy = Redundancy.of(grid, List.of(hdfs.parsedReport()), List.of(hdfs.scan()));
        return order(ldif, new RollOrder.Wish(List.of(), false, size, byRack)).workers(down, redundancy).stream()
                .map(step -> HostRanges.fold(step.hostsWith(HdfsDaemons.DATA_NODE)))
                .toList();
    }

    private RollOrder order(String ldif, RollOrder.Wish wish) {
        Grid grid = Ldif.grid(ldif);
        Map<String, HostAnswer> answers = new TreeMap<>();
        for (String host : grid.hosts().names()) {
            SortedMap<Daemon, DaemonStatus.State> daemons = new TreeMap<>(Catalog.startOrder());
            Resolver.resolve(grid, host, Machine.ELSEWHERE)
                    .daemons()
                    .forEach(daemon -> daemons.put(daemon, DaemonStatus.State.RUNNING));
            answers.put(host, new HostAnswer(daemons, new TreeSet<>(), Optional.empty()));
        }
        return new RollOrder(grid, wish, answers, notes::add);
    }
}
