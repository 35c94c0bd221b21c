package org.griddir.spi.check;

import org.griddir.config.Value;
import org.griddir.model.Grid;
import org.griddir.model.Problems;
import org.griddir.model.Role;

/** The size of a set of servers that works only while most of them do. */
public final class QuorumRule {
    private QuorumRule() {}

    /**
     * Warns if the hosts with the role survive no failure, or no more than one host fewer would.
     *
     * @param dependent what stops without them, such as {@code HDFS}
     */
    public static void check(Grid grid, Role role, String dependent, Problems problems) {
        int count = grid.hostsWith(role).size();
        if (count == 0 || (count >= 3 && count % 2 == 1)) {
            return;
        }
        String weakness = count < 3 ? "with " + count + " it survives no failure" : count + noBetterThanOneFewer(count);
        problems.warning(
                "quorum",
                grid.groupsWith(role).get(0).place(),
                dependent + " stops without a majority of its " + role.title() + "s, and " + weakness
                        + ". Use 3 or 5.");
    }

    /** Warns if somebody wrote a list of an even number of servers. */
    public static void checkList(Value servers, Problems problems) {
        int count = servers.items().size();
        if (servers.isWritten() && count > 0 && count % 2 == 0) {
            problems.warning(
                    "quorum",
                    servers.place(),
                    servers.key() + " lists " + count + " servers, which" + noBetterThanOneFewer(count)
                            + ". Use 3 or 5.");
        }
    }

    private static String noBetterThanOneFewer(int count) {
        return " survive no more failures than " + (count - 1) + " do";
    }
}
