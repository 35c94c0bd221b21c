package org.griddir.spi.fleet;

import java.util.function.Function;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.spi.daemon.Daemon;

/** The team of a daemon whose members elect a leader, and can each say whether they serve. It spans all of the role's groups. */
public final class QuorumTeam implements MasterTeam {
    public enum MemberState {
        LEADER,
        FOLLOWER,
        NOT_SERVING
    }

    private final RunningGrid grid;
    private final Quorum quorum;
    private final Function<String, MemberState> stateOf;

    /** @param stateOf asks the member on a host; several may be asked at once */
    public QuorumTeam(RunningGrid grid, Daemon daemon, Function<String, MemberState> stateOf) {
        this.grid = grid;
        this.quorum = Quorum.of(daemon, grid.grid().hostsWith(daemon.role()));
        this.stateOf = stateOf;
    }

    @Override
    public HostSet members() {
        return quorum.members();
    }

    @Override
    public boolean hasStandby() {
        return quorum.canSpareOne();
    }

    @Override
    public boolean isLeader(String host) {
        return stateOf.apply(host) == MemberState.LEADER;
    }

    @Override
    public void prepareRestart(String host) {
        // A smaller team is here only because its role was named, which accepts the outage.
        if (hasStandby()) {
            quorum.requireMajorityWithout(host, grid, this::serves, QuorumTeam::describeNotServing);
        }
    }

    @Override
    public void awaitHealthy(String host) {
        // No member can serve until the roll has started a majority.
        HostSet running = members().where(member -> member.equals(host) || grid.runs(member, quorum.daemon()));
        if (running.size() >= quorum.majority()) {
            grid.await("the " + quorum.daemon().name() + " on " + host + " serves", () -> serves(host));
        }
    }

    private boolean serves(String host) {
        return stateOf.apply(host) != MemberState.NOT_SERVING;
    }

    private static String describeNotServing(HostSet hosts) {
        if (hosts.isEmpty()) {
            return "";
        }
        return " The one on " + HostRanges.fold(hosts) + " runs, but does not serve.";
    }
}
