package org.griddir.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Stack;
import org.griddir.client.Client;
import org.griddir.client.Invocation;
import org.griddir.client.Target;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that passes its arguments to one of Hadoop's tools. griddir's own options may stand among them. */
abstract class ToolCommand extends ClientCommand {
    @Option(names = "-grid", paramLabel = "GRID", description = "The grid to run on.")
    @Nullable
    String grid;

    @Option(
            names = "-jt",
            paramLabel = "NAME",
            description = "The JobTracker or ResourceManager group, where the grid has several.")
    @Nullable
    String jobMaster;

    @Parameters(hidden = true, paramLabel = "GRID:/PATH", parameterConsumer = UpToOwnOption.class)
    List<String> words = new ArrayList<>();

    abstract Invocation invocation(Client client, Target target, List<String> arguments);

    @Override
    final List<String> gridArguments() {
        return spec.findOption("-grid").originalStringValues();
    }

    @Override
    final int use(Client client) {
        Optional<String> group = Optional.ofNullable(jobMaster);
        // An address is Hadoop's own -jt.
        if (jobMaster != null && (jobMaster.contains(":") || jobMaster.equals("local"))) {
            words.addAll(0, List.of("-jt", jobMaster));
            group = Optional.empty();
        }
        Target target = new Target(grid == null ? gridFlag() : Optional.of(grid), group);
        return ProgramRunner.run(invocation(client, target, words), client);
    }

    /** Makes a word such as {@code -ls} an argument, not an error. */
    static final class ForeignOptions implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            command.parser().unmatchedOptionsArePositionalParams(true).posixClusteredShortOptionsAllowed(false);
            return command;
        }
    }

    /** Takes words until one is griddir's own; after {@code -jar} or {@code --}, none is. */
    static final class UpToOwnOption implements IParameterConsumer {
        @Override
        public void consumeParameters(Stack<String> rest, ArgSpec parameter, CommandSpec command) {
            List<String> words = parameter.getValue();
            boolean foreign = false;
            do {
                String word = rest.pop();
                words.add(word);
                foreign |= word.equals("-jar") || word.equals("--");
            } while (!rest.isEmpty()
                    && (foreign || !command.optionsMap().containsKey(rest.peek().split("=", 2)[0])));
        }
    }
}
