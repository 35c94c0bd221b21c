package org.griddir.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.griddir.ldap.read.Directory;
import org.griddir.ldif.LdifFiles;
import org.griddir.model.GridSource;
import org.griddir.report.Style;
import org.griddir.settings.Settings;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The choice, for a command that only reads, between the directory and LDIF files. */
final class SourceOption {
    @Option(
            names = "--ldif",
            paramLabel = "FILE",
            description = "Read this file in place of the directory. Repeatable.")
    List<Path> files = new ArrayList<>();

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    boolean isFiles() {
        return !files.isEmpty();
    }

    GridSource open(Settings settings) {
        return isFiles() ? LdifFiles.read(files) : Directory.withLastFinished(settings, this::note);
    }

    void note(String text) {
        ((Subcommand) command.userObject()).note(Style.printable(text));
    }
}
