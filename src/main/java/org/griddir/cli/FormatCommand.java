package org.griddir.cli;

import java.util.Optional;
import org.griddir.model.Guard;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "format",
        description = "Format this host's NameNode, as a standby if its partner runs. Never over data.")
final class FormatCommand extends Subcommand {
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
        DaemonCommand.bootOf(this, source, allow.among(Guard.SECOND_NAMESPACE)).format(clusterId, adopt);
        return DONE;
    }
}
