package org.griddir.cli;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.griddir.client.Client;
import org.griddir.service.Catalog;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The words that may follow those typed so far. They come from the commands' own declarations, so none can drift. */
final class Completion {
    /** A shell puts a candidate on the command line as it is, and some come from the directory. */
    private static final Pattern SHELL_SAFE = Pattern.compile("[\\p{L}\\p{N}_.:/-]+");

    private final Terminal terminal;
    private final List<String> typed;
    private final ParseResult parsed;
    private final CommandSpec command;

    Completion(Terminal terminal, List<String> typed) {
        this.terminal = terminal;
        this.typed = typed;
        CommandLine top = Commands.parserFor(typed, terminal);
        top.getCommandSpec().parser().collectErrors(true);
        top.getSubcommands()
                .values()
                .forEach(each -> each.getCommandSpec().parser().collectErrors(true));
        ParseResult whole = top.parseArgs(typed.toArray(String[]::new));
        parsed = whole.hasSubcommand() ? whole.subcommand() : whole;
        command = parsed.commandSpec();
    }

    List<String> of(String prefix) {
        return candidates(prefix)
                .filter(word ->
                        word.startsWith(prefix) && SHELL_SAFE.matcher(word).matches())
                .sorted()
                .distinct()
                .toList();
    }

    private Stream<String> candidates(String prefix) {
        if (typed.contains("--") || typed.contains("-jar")) {
            return Stream.empty();
        }
        OptionSpec last = typed.isEmpty() ? null : command.optionsMap().get(typed.get(typed.size() - 1));
        if (last != null && last.arity().max() > 0) {
            return valuesOf(last);
        }
        if (prefix.startsWith("-")) {
            return Stream.concat(command.optionsMap().keySet().stream(), SettingFlags.names().stream());
        }
        if (command.parent() == null) {
            return command.subcommands().values().stream()
                    .filter(each -> !each.getCommandSpec().usageMessage().hidden())
                    .map(CommandLine::getCommandName);
        }
        return command.positionalParameters().stream()
                .filter(parameter ->
                        parameter.index().contains(parsed.matchedPositionals().size()))
                .flatMap(this::valuesOf);
    }

    private Stream<String> valuesOf(ArgSpec argument) {
        if (argument.completionCandidates() != null) {
            return StreamSupport.stream(argument.completionCandidates().spliterator(), false)
                    .map(value -> value.toLowerCase(Locale.ROOT));
        }
        String label = argument.paramLabel();
        if (argument instanceof OptionSpec option && !label.equals("GRID")) {
            label = option.longestName();
        }
        return switch (label) {
            case "GRID", "--grid" -> ask(Client::gridNames);
            case "GRID:/PATH" -> ask(Client::gridNames).map(grid -> grid + ":/");
            case "-jt" -> ask(this::jobMasters);
            case "DAEMON" -> Catalog.daemons().stream().map(Daemon::name);
            default -> Stream.empty();
        };
    }

    /** Those of the grids that the line names; if it names none, those of all. */
    private List<String> jobMasters(Client client) {
        List<String> grids = client.gridNames();
        List<String> named = grids.stream().filter(typed::contains).toList();
        return (named.isEmpty() ? grids : named)
                .stream().flatMap(grid -> client.jobMasterNames(grid).stream()).toList();
    }

    private Stream<String> ask(Function<Client, List<String>> question) {
        Settings settings = SettingFlags.read(command, terminal.environment());
        try (Client client = Client.of(settings, parsed.matchedOptionValue("--ldif", List.of()), note -> {})) {
            return question.apply(client).stream();
        }
    }
}
