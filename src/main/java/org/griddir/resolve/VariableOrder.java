package org.griddir.resolve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.griddir.model.Grid;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Problems;
import org.griddir.model.Variable;
import org.griddir.spi.resolve.Placeholders;

/** Orders the assignments of hadoop-env.sh: layer by layer, and each variable after those that it refers to. */
final class VariableOrder {
    private static final int LONGEST_CHAIN = 1000;

    private record Assignment(int layer, Variable variable) {}

    private final Map<String, List<Assignment>> assignmentsByName = new HashMap<>();
    private final Set<Assignment> begun = new HashSet<>();
    /** Each with the number of variables in the longest chain of references that starts at it. */
    private final Map<Assignment, Integer> ordered = new LinkedHashMap<>();

    private final Problems problems;
    private boolean reportedLongChain;

    private VariableOrder(Problems problems) {
        this.problems = problems;
    }

    static List<Variable> of(
            Grid grid, HadoopVersion version, Priorities priorities, Placeholders placeholders, Problems problems) {
        List<List<Variable>> layers = new VariableLayers(version, placeholders).of(grid, priorities);
        return new VariableOrder(problems).order(layers);
    }

    private List<Variable> order(List<List<Variable>> layers) {
        List<Assignment> assignments = new ArrayList<>();
        for (int layer = 0; layer < layers.size(); layer++) {
            for (Variable variable : layers.get(layer)) {
                Assignment assignment = new Assignment(layer, variable);
                assignments.add(assignment);
                assignmentsByName
                        .computeIfAbsent(variable.name(), first -> new ArrayList<>())
                        .add(assignment);
            }
        }
        for (Assignment assignment : assignments) {
            place(assignment, 1);
        }
        return ordered.keySet().stream().map(Assignment::variable).toList();
    }

    /** Returns the length of the longest chain that starts at the assignment. */
    private int place(Assignment assignment, int depth) {
        Integer known = ordered.get(assignment);
        if (known != null) {
            return known;
        }
        Variable variable = assignment.variable();
        if (depth > LONGEST_CHAIN) {
            reportLongChain(variable);
            return 0;
        }
        if (!begun.add(assignment)) {
            problems.error(
                    "variable-cycle",
                    variable.origin().place(),
                    variable.name() + " refers to a variable that refers back to it. Write one of the values out.");
            return 0;
        }
        for (Assignment earlier : assignmentsOf(variable.name())) {
            if (earlier.equals(assignment)) {
                break;
            }
            place(earlier, depth);
        }
        int length = 1;
        for (Assignment needed : referredToBy(assignment)) {
            length = Math.max(length, 1 + place(needed, depth + 1));
        }
        if (length > LONGEST_CHAIN) {
            reportLongChain(variable);
        }
        ordered.put(assignment, length);
        return length;
    }

    private List<Assignment> referredToBy(Assignment assignment) {
        List<Assignment> needed = new ArrayList<>();
        for (String name : assignment.variable().references()) {
            if (!name.equals(assignment.variable().name())) {
                List<Assignment> setByNow = assignmentsOf(name).stream()
                        .filter(other -> other.layer() <= assignment.layer())
                        .toList();
                // A variable that only a higher layer sets is brought forward; otherwise it would be empty here.
                needed.addAll(setByNow.isEmpty() ? assignmentsOf(name) : setByNow);
            }
        }
        return needed;
    }

    private List<Assignment> assignmentsOf(String name) {
        return assignmentsByName.getOrDefault(name, List.of());
    }

    private void reportLongChain(Variable variable) {
        if (!reportedLongChain) {
            problems.error(
                    "variable-cycle",
                    variable.origin().place(),
                    variable.name() + " is in a chain of references that goes past the limit of 1,000 variables."
                            + " Write some of the values out.");
        }
        reportedLongChain = true;
    }
}
