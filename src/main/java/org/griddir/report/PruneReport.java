package org.griddir.report;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import org.griddir.change.Pruning;

/** Which revisions a pruning removes, and which of the rest still hold a secret. */
public final class PruneReport {
    private PruneReport() {}

    public static String warning(String grid, List<Long> revisions) {
        return "This removes " + named(revisions) + " of grid " + Style.printable(grid) + ". It cannot be undone.";
    }

    public static void print(Pruning.Result result, PrintStream out) {
        String grid = Style.printable(result.grid());
        if (result.removed().isEmpty()) {
            out.println("Grid " + grid + " has no revisions before " + result.before() + ".");
        } else {
            out.println("Removed " + named(result.removed()) + " of grid " + grid + ".");
        }
        if (!result.keptWithSecrets().isEmpty()) {
            out.println("A secret is still in " + named(result.keptWithSecrets())
                    + ". Apply the grid without it, and prune before that revision."
                    + " Change any secret that was ever stored.");
        }
    }

    public static void addTo(Json json, Pruning.Result result) {
        json.field("grid", result.grid())
                .numbers(
                        "removed",
                        result.removed().stream().map(Math::toIntExact).toList())
                .numbers(
                        "keptWithSecrets",
                        result.keptWithSecrets().stream().map(Math::toIntExact).toList());
    }

    /** Such as {@code revisions 1-3, 7}. */
    private static String named(List<Long> ascending) {
        List<String> ranges = new ArrayList<>();
        int first = 0;
        for (int last = 0; last < ascending.size(); last++) {
            if (last + 1 == ascending.size() || ascending.get(last + 1) != ascending.get(last) + 1) {
                ranges.add(ascending.get(first) + (first == last ? "" : "-" + ascending.get(last)));
                first = last + 1;
            }
        }
        return (ascending.size() == 1 ? "revision " : "revisions ") + String.join(", ", ranges);
    }
}
