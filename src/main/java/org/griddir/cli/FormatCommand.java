package org.griddir.cli;

import java.util.Optional;
import org.griddir.host.Boot;
import org.griddir.model.Guard;
import org.griddir.spi.daemon.Daemon;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "format",
        description =
                "Format this host's NameNode, as a standby if its partner runs, and any other daemon that needs it. Never over data.",
        footer = {"", "Example:", "  griddir format namenode"})
final class FormatCommand extends DaemonCommand {
    @Option(names = "--check", description = "Only say whether a format is needed, and exit with 3 if it is.")
    boolean check;

    @Option(names = "--if-needed", description = "Succeed, and change nothing, where it is formatted already.")
    boolean ifNeeded;

    @Option(
            names = "--cluster-id",
            paramLabel = "ID",
            description = "For joining a federation that griddir did not format, when its id cannot be asked for.")
    Optional<String> clusterId = Optional.empty();

    @Option(names = "--adopt", description = "Take over a conf dir that griddir did not make, keeping a backup.")
    boolean adopt;

    @Mixin
    SourceOption source;

    @Mixin
    AllowOption allow;

    @Override
    public Integer call() {
        Boot boot = bootOf(this, source, allow.among(Guard.SECOND_NAMESPACE));
        if (check) {
            return boot.checkFormat(daemons()) ? Daemon.NEEDS_FORMAT : DONE;
        }
        boot.format(daemons(), ifNeeded, clusterId, adopt);
        return DONE;
    }
}
