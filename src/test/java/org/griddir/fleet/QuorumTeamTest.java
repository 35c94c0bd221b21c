package org.griddir.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.spi.fleet.MasterTeam;
import org.griddir.spi.fleet.QuorumTeam;
import org.griddir.spi.fleet.QuorumTeam.MemberState;
import org.junit.jupiter.api.Test;

/** The team that a service with an elected leader gets, here with JournalNodes standing in for its daemon. */
class QuorumTeamTest {
    private static final String GRID = """
            dn: clusterName=red

            dn: cn=first,clusterName=red
            objectClass: hadoopJournalNode
            hostname: q1

            dn: cn=others,clusterName=red
            objectClass: hadoopJournalNode
            hostname: %s
            """;

    private final Map<String, MemberState> states = new HashMap<>(Map.of("q2", MemberState.LEADER));

    @Test
    void theMembersOfEveryGroupFormOneTeamWithOneLeader() {
        MasterTeam team = teamOf(new FakeGrid(GRID.formatted("q[2-3]")));

        assertThat(team.members().names()).containsExactly("q1", "q2", "q3");
        assertThat(team.members().where(team::isLeader).names()).containsExactly("q2");
        assertThat(team.hasStandby()).isTrue();
        assertThatCode(() -> team.prepareRestart("q1")).doesNotThrowAnyException();
    }

    @Test
    void aMemberStaysWhileTheOthersThatServeAreNoMajority() {
        FakeGrid grid = new FakeGrid(GRID.formatted("q[2-5]"));
        MasterTeam team = teamOf(grid);
        grid.stoppedHosts.add("q5");
        assertThatCode(() -> team.prepareRestart("q1")).doesNotThrowAnyException();

        states.put("q4", MemberState.NOT_SERVING);
        assertThatThrownBy(() -> team.prepareRestart("q1"))
                .hasMessageContaining("needs 3 of q[1-5], and would have 2")
                .hasMessageContaining("q5 is down or silent")
                .hasMessageContaining("q4 runs, but does not serve");
        assertThatCode(() -> team.prepareRestart("q4")).doesNotThrowAnyException();
    }

    @Test
    void twoMembersHaveNoStandbyAndRestartWhenNamed() {
        MasterTeam team = teamOf(new FakeGrid(GRID.formatted("q2")));

        assertThat(team.hasStandby()).isFalse();
        assertThatCode(() -> team.prepareRestart("q1")).doesNotThrowAnyException();
    }

    @Test
    void aRestartedMemberMustServeOnceAMajorityRuns() {
        FakeGrid grid = new FakeGrid(GRID.formatted("q[2-3]"));
        MasterTeam team = teamOf(grid);
        states.put("q1", MemberState.NOT_SERVING);
        grid.stoppedHosts.addAll(Set.of("q1", "q2", "q3"));
        assertThatCode(() -> team.awaitHealthy("q1")).doesNotThrowAnyException();

        grid.stoppedHosts.remove("q2");
        assertThatThrownBy(() -> team.awaitHealthy("q1")).hasMessageContaining("on q1 serves");
    }

    private MasterTeam teamOf(FakeGrid grid) {
        return new QuorumTeam(grid, HdfsDaemons.JOURNAL_NODE, host -> states.getOrDefault(host, MemberState.FOLLOWER));
    }
}
