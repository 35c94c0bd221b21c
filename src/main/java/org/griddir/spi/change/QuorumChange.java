package org.griddir.spi.change;

import java.util.Optional;
import org.griddir.model.HostSet;
import org.griddir.model.Role;

/**
 * A change to the members of a majority quorum. It is safe only if those that stay, and are known to have the data, are
 * a majority of both the old members and the new.
 *
 * @param kept how many stay that are known to have the data
 */
public record QuorumChange(HostSet removed, int kept, int needed) {
    /** For the hosts that have a role. Empty if they stay the same, or there were none. */
    public static Optional<QuorumChange> of(ChangeContext change, Role role) {
        HostSet members = change.before().hostsWith(role);
        HostSet successors = change.after().hostsWith(role);
        if (members.isEmpty() || members.equals(successors)) {
            return Optional.empty();
        }
        return Optional.of(between(members, successors, change.longestServing(role, members, majorityOf(members))));
    }

    /** The holders are the members that are known to have the data. */
    public static QuorumChange between(HostSet members, HostSet successors, HostSet holders) {
        HostSet removed = members.without(successors);
        int needed = Math.max(majorityOf(members), majorityOf(successors));
        return new QuorumChange(removed, holders.without(removed).size(), needed);
    }

    /** Also true where none is removed, but so many join that the new ones could outvote the old. */
    public boolean losesQuorum() {
        return kept < needed;
    }

    private static int majorityOf(HostSet members) {
        return members.size() / 2 + 1;
    }
}
