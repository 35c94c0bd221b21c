package org.griddir.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

@Command(
        name = "manual",
        hidden = true,
        description = "Print the man page's sections on commands and settings, in roff.")
final class ManualCommand extends Subcommand {
    @Override
    public Integer call() {
        CommandLine top = Commands.parserFor(List.of(), terminal());
        out().println(".SH COMMANDS");
        for (CommandLine command : top.getSubcommands().values()) {
            if (!command.getCommandSpec().usageMessage().hidden()) {
                printCommand(command.getCommandSpec());
            }
        }
        out().println(".SH SETTINGS");
        printArguments(top.getCommandSpec());
        return DONE;
    }

    private void printCommand(CommandSpec command) {
        command.usageMessage().width(1000);
        String synopsis = new Help(command, Help.defaultColorScheme(Help.Ansi.OFF)).synopsis(0);
        out().println(".SS " + command.name());
        synopsis.lines()
                .map(line -> line.replaceFirst("^\\s*(or: )?(griddir )?", "griddir "))
                .forEach(line -> out().println("\\fB" + roff(line) + "\\fR\n.br"));
        out().println(".PP\n" + roff(String.join(" ", command.usageMessage().description())));
        printArguments(command);
    }

    private void printArguments(CommandSpec command) {
        for (ArgSpec argument : command.args()) {
            if (!argument.hidden()) {
                String names = argument instanceof OptionSpec option ? String.join(", ", option.names()) + " " : "";
                String label = argument.arity().max() > 0 ? argument.paramLabel() : "";
                out().println(".TP\n\\fB" + roff(names) + "\\fI" + roff(label) + "\\fR");
                out().println(roff(String.join(" ", argument.description())));
            }
        }
    }

    private static String roff(String text) {
        return "\\&" + text.replace("\\", "\\e").replace("-", "\\-").replace("%n", " ");
    }
}
