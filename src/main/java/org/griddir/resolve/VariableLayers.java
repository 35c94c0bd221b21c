package org.griddir.resolve;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.griddir.config.ConfLayout;
import org.griddir.hadoop.VariableNames;
import org.griddir.model.Declarations;
import org.griddir.model.Grid;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Problems;
import org.griddir.model.Setting;
import org.griddir.model.Variable;
import org.griddir.spi.resolve.Placeholders;

/** The assignments of hadoop-env.sh in each layer of one host. A property of that file is one too. */
record VariableLayers(HadoopVersion version, Placeholders placeholders) {
    /** The lowest layer first, and in each the properties before {@code hadoopEnv}. */
    List<List<Variable>> of(Grid grid, Priorities priorities) {
        // Properties that disagree are reported with all other properties.
        Priorities silent = new Priorities(priorities.groups(), new Problems());
        List<List<Variable>> properties = layers(grid, silent, VariableLayers::scriptProperties);
        List<List<Variable>> variables = layers(grid, priorities, Declarations::variables);
        List<List<Variable>> layers = new ArrayList<>();
        for (int layer = 0; layer < variables.size(); layer++) {
            layers.add(Stream.concat(properties.get(layer).stream(), variables.get(layer).stream())
                    .toList());
        }
        return layers;
    }

    private List<List<Variable>> layers(
            Grid grid, Priorities priorities, Function<Declarations, List<Variable>> declared) {
        List<List<Variable>> layers = new ArrayList<>();
        layers.add(spelt(declared.apply(grid.declarations())).toList());
        layers.addAll(priorities.levels(group -> spelt(declared.apply(group.declarations()))
                .map(variable -> new Priorities.Claim<>(
                        "variable " + variable.name(),
                        variable.value(),
                        variable.origin().place(),
                        variable))));
        return layers;
    }

    private Stream<Variable> spelt(List<Variable> variables) {
        return variables.stream()
                .map(variable ->
                        new Variable(variable.name(), placeholders.fillIn(variable.value()), variable.origin()))
                .map(variable -> VariableNames.spell(variable, version));
    }

    private static List<Variable> scriptProperties(Declarations declarations) {
        List<Variable> variables = new ArrayList<>();
        for (Setting setting : declarations.properties()) {
            if (setting.file().equals(Optional.of(ConfLayout.ENV_SCRIPT)) && Variable.isName(setting.key())) {
                variables.add(new Variable(setting.key(), setting.value(), setting.origin()));
            }
        }
        return variables;
    }
}
