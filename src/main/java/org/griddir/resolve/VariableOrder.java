package org.griddir.resolve;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.griddir.hadoop.VariableNames;
import org.griddir.model.Declarations;
import org.griddir.model.Grid;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Problems;
import org.griddir.model.Variable;
import org.griddir.spi.resolve.Placeholders;

/** Orders the assignments of hadoop-env.sh: layer by layer, and each variable after those that it refers to. */
final class VariableOrder {
    private record Assignment(int layer, Variable variable) {}

    private final List<Assignment> assignments = new ArrayList<>();
    private final Set<Assignment> begun = new HashSet<>();
    private final Set<Assignment> ordered = new LinkedHashSet<>();
    private final Problems problems;

    private VariableOrder(List<List<Variable>> layers, Problems problems) {
        this.problems = problems;
        for (int layer = 0; layer < layers.size(); layer++) {
            for (Variable variable : layers.get(layer)) {
                assignments.add(new Assignment(layer, variable));
            }
        }
    }

    static List<Variable> of(
            Grid grid, HadoopVersion version, Priorities priorities, Placeholders placeholders, Problems problems) {

        List<List<Variable>> layers = new ArrayList<>();
        layers.add(spelt(grid.declarations(), placeholders, version).toList());
        layers.addAll(priorities.levels(group -> spelt(group.declarations(), placeholders, version)
                .map(variable -> new Priorities.Claim<>(
                        "variable " + variable.name(),
                        variable.value(),
                        variable.origin().place(),
                        variable))));
        VariableOrder order = new VariableOrder(layers, problems);
        order.assignments.forEach(order::place);
        return order.ordered.stream().map(Assignment::variable).toList();
    }

    private static Stream<Variable> spelt(Declarations declarations, Placeholders placeholders, HadoopVersion version) {
        return declarations.variables().stream()
                .map(variable ->
                        new Variable(variable.name(), placeholders.fillIn(variable.value()), variable.origin()))
                .map(variable -> VariableNames.spell(variable, version));
    }

    private void place(Assignment assignment) {
        if (ordered.contains(assignment)) {
            return;
        }
        Variable variable = assignment.variable();
        if (!begun.add(assignment)) {
            problems.error(
                    "variable-cycle",
                    variable.origin().place(),
                    variable.name() + " refers to a variable that refers back to it. Write one of the values out.");
            return;
        }
        assignmentsOf(variable.name())
                .filter(earlier -> earlier.layer() < assignment.layer())
                .forEach(this::place);
        for (String name : variable.references()) {
            if (!name.equals(variable.name())) {
                // A variable that only a higher layer sets is brought forward; otherwise it would be empty here.
                boolean setByNow = assignmentsOf(name).anyMatch(other -> other.layer() <= assignment.layer());
                assignmentsOf(name)
                        .filter(other -> !setByNow || other.layer() <= assignment.layer())
                        .forEach(this::place);
            }
        }
        ordered.add(assignment);
    }

    private Stream<Assignment> assignmentsOf(String name) {
        return assignments.stream()
                .filter(assignment -> assignment.variable().name().equals(name));
    }
}
