package org.griddir.check;

import java.util.List;
import org.griddir.model.Problem;

/**
 * What a check found, in the order of the places.
 *
 * @param silenced how many more findings {@code hadoopIgnoreCheck} held back
 */
public record Findings(List<Problem> all, int silenced) {
    public Findings {
        all = List.copyOf(all);
    }

    public List<Problem> errors() {
        return all.stream().filter(Problem::isError).toList();
    }

    public List<Problem> warnings() {
        return all.stream().filter(problem -> !problem.isError()).toList();
    }

    public boolean hasErrors() {
        return !errors().isEmpty();
    }
}
