package org.griddir.hadoop;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.griddir.model.HadoopVersion;
import org.griddir.spi.daemon.Daemon;

/** The arguments with which a daemon's class is a tool: it does one job, perhaps after a question, and exits. */
public final class StartArguments {
    public static final String ROLLBACK = "-rollback";

    private static final Set<String> FORMATTING = Set.of(
            "-format",
            "-bootstrapstandby",
            "-initializesharededits",
            "-formatzk",
            "-format-state-store",
            "-format-conf-store");

    private static final Set<String> HELP = Set.of("-h", "-help");

    private StartArguments() {}

    public static boolean formats(String argument) {
        return FORMATTING.contains(normalized(argument));
    }

    /** The first argument with which the daemon would not stay up. */
    public static Optional<String> firstThatExits(Daemon daemon, HadoopVersion version, List<String> arguments) {
        Set<String> tools = toolsOf(daemon, version);
        return arguments.stream()
                .filter(argument -> tools.contains(normalized(argument)) || HELP.contains(normalized(argument)))
                .findFirst();
    }

    /** Whether they ask for the NameNode's rollback tool and nothing else. Hadoop 1 rolls back as it starts. */
    public static boolean runRollbackTool(Daemon daemon, HadoopVersion version, List<String> arguments) {
        return arguments.size() == 1
                && arguments.get(0).equalsIgnoreCase(ROLLBACK)
                && toolsOf(daemon, version).contains(ROLLBACK);
    }

    private static Set<String> toolsOf(Daemon daemon, HadoopVersion version) {
        return switch (daemon.name()) {
            case "namenode" ->
                version == HadoopVersion.ONE
                        ? Set.of("-recover", "-finalize")
                        : Set.of(
                                ROLLBACK, "-recover", "-finalize", "-upgradeonly", "-metadataversion", "-genclusterid");
            case "secondarynamenode" -> Set.of("-checkpoint", "-geteditsize");
            case "resourcemanager" -> Set.of("-remove-application-from-state-store");
            case "jobtracker" -> Set.of("-dumpconfiguration");
            default -> Set.of();
        };
    }

    // Hadoop reads them in any case, and some daemons take two dashes for one.
    private static String normalized(String argument) {
        return argument.toLowerCase(Locale.ROOT).replaceFirst("^--", "-");
    }
}
