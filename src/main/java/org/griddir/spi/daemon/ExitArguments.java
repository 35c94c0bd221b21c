package org.griddir.spi.daemon;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.griddir.model.HadoopVersion;

/**
 * The arguments, in lower case, with which a daemon's class is a tool: it does one job, perhaps after a question, and exits.
 *
 * @param formatting those that erase or create storage
 * @param exiting the others
 */
public record ExitArguments(Set<String> formatting, Function<HadoopVersion, Set<String>> exiting) {
    public static final ExitArguments NONE = new ExitArguments(Set.of(), version -> Set.of());

    public Optional<String> firstThatFormats(List<String> arguments) {
        return firstAmong(formatting, arguments);
    }

    public Optional<String> firstThatExits(List<String> arguments, HadoopVersion version) {
        return firstAmong(exiting.apply(version), arguments);
    }

    // Hadoop reads them in any case, and some daemons take two dashes for one.
    private static Optional<String> firstAmong(Set<String> known, List<String> arguments) {
        for (String argument : arguments) {
            String lower = argument.toLowerCase(Locale.ROOT);
            if (known.contains(lower.startsWith("--") ? lower.substring(1) : lower)) {
                return Optional.of(argument);
            }
        }
        return Optional.empty();
    }
}
