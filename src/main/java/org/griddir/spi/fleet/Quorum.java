package org.griddir.spi.fleet;

import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.griddir.model.Failure;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.spi.daemon.Daemon;

/** Hosts whose daemons work only while a majority of them is healthy. */
public record Quorum(Daemon daemon, HostSet members, int majority) {
    public static Quorum of(Daemon daemon, HostSet members) {
        return new Quorum(daemon, members, members.size() / 2 + 1);
    }

    /** True from three members on. */
    public boolean canSpareOne() {
        return members.size() > majority;
    }

    /**
     * Fails unless a majority stays healthy without the host, and returns the healthy others.
     *
     * @param isHealthy is asked about each other member that runs
     * @param advice sentences that end the refusal, given the members that run and are not healthy, which may be none
     */
    public HostSet requireMajorityWithout(
            String host, RunningGrid grid, Predicate<String> isHealthy, Function<HostSet, String> advice) {
        HostSet others = members.where(member -> !member.equals(host));
        HostSet running = grid.running(daemon, others);
        Map<String, Boolean> health = grid.onEach(running, isHealthy::test);
        HostSet healthy = running.where(member -> health.getOrDefault(member, false));
        if (healthy.size() >= majority) {
            return healthy;
        }
        String message = "the " + daemon.name() + " on " + host + " cannot be spared: the quorum needs " + majority
                + " of " + HostRanges.fold(members) + ", and would have " + healthy.size() + ".";
        if (!running.equals(others)) {
            message += " The one on " + HostRanges.fold(others.without(running)) + " is down or silent.";
        }
        throw Failure.wrong(message + advice.apply(running.without(healthy)));
    }
}
