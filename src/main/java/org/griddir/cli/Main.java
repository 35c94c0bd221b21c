package org.griddir.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.griddir.model.Failure;
import org.griddir.model.Heap;
import org.griddir.model.Names;
import org.griddir.secret.Secrets;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs one command, and turns what goes wrong into a message and an exit code. */
public final class Main {
    private Main() {}

    // The launcher sets jdk.console, which keeps the console null off a terminal on JDK 22 to 24 too.
    @SuppressWarnings("SystemConsoleNull")
    public static void main(String[] arguments) {
        // picocli need not look for dates, databases or Groovy, nor the SDK for a configuration of logging.
        System.setProperty("picocli.converters.excludes", "java\\.(time|sql)\\..*");
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("java.util.logging.config.class", Object.class.getName());
        PrintStream out = new PrintStream(System.out, true, UTF_8);
        PrintStream err = new PrintStream(System.err, true, UTF_8);
        System.exit(run(new Terminal(System.getenv(), System.in, out, err, System.console() != null), arguments));
    }

    public static int run(Terminal terminal, String... arguments) {
        int exitCode = parseAndRun(terminal, arguments);
        if (terminal.out().checkError() && exitCode == 0) {
            return report(Failure.wrong("standard output could not be written in full"), terminal.err());
        }
        return exitCode;
    }

    private static int parseAndRun(Terminal terminal, String... arguments) {
        Preloader preloader = new Preloader();
        if (!Commands.asksOnlyForVersion(List.of(arguments))) {
            preloader.start();
        }
        Ansi ansi = terminal.style().coloured() ? Ansi.ON : Ansi.OFF;
        return Commands.parserFor(List.of(arguments), terminal)
                .setColorScheme(CommandLine.Help.defaultColorScheme(ansi))
                .setOverwrittenOptionsAllowed(true)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100)
                .setOut(new PrintWriter(terminal.out(), true, UTF_8))
                .setErr(new PrintWriter(terminal.err(), true, UTF_8))
                .setExecutionStrategy(parsed -> checkAndRun(parsed, terminal, preloader))
                .setParameterExceptionHandler((error, ignored) -> reportUsage(error))
                .setExecutionExceptionHandler((thrown, command, parsed) -> {
                    if (thrown instanceof Failure failure) {
                        return report(failure, terminal.err());
                    }
                    throw thrown;
                })
                .execute(arguments);
    }

    private static int checkAndRun(ParseResult parsed, Terminal terminal, Preloader preloader) {
        if (parsed.hasSubcommand()
                && !parsed.isUsageHelpRequested()
                && !parsed.subcommand().isUsageHelpRequested()) {
            try {
                preloader.prepareFor(
                        (Subcommand) parsed.subcommand().commandSpec().userObject());
                new TargetFlags(parsed.subcommand(), terminal.environment()).check();
            } catch (Failure failure) {
                return report(failure, terminal.err());
            }
        } else if (!parsed.isVersionHelpRequested()) {
            CommandHelp.arrange(parsed.commandSpec().commandLine());
        }
        try {
            return new CommandLine.RunLast().execute(parsed);
        } catch (OutOfMemoryError full) {
            return report(Heap.exhausted(), terminal.err());
        }
    }

    private static int report(Failure failure, PrintStream err) {
        String message = Secrets.shownText(failure.getMessage());
        err.println(failure.problems().isEmpty() ? "griddir: " + message : message);
        return failure.kind().exitCode();
    }

    private static int reportUsage(ParameterException error) {
        CommandLine command = error.getCommandLine();
        command.getErr().println("griddir: " + Secrets.shownText(error.getMessage() + nearestWord(error)));
        command.getErr().println("Try: " + command.getCommandSpec().qualifiedName() + " --help");
        return Failure.Kind.USAGE.exitCode();
    }

    private static String nearestWord(ParameterException error) {
        if (!(error instanceof UnmatchedArgumentException unmatched)
                || unmatched.getUnmatched().isEmpty()) {
            return "";
        }
        Set<String> words =
                new TreeSet<>(error.getCommandLine().getSubcommands().keySet());
        words.addAll(error.getCommandLine().getCommandSpec().optionsMap().keySet());
        words.addAll(SettingFlags.names());
        return "." + Names.didYouMean(unmatched.getUnmatched().get(0), words);
    }
}
