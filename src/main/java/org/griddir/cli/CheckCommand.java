package org.griddir.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.griddir.check.Checker;
import org.griddir.check.Findings;
import org.griddir.ldap.read.Directory;
import org.griddir.ldif.LdifFiles;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.Problems;
import org.griddir.report.FindingsReport;
import org.griddir.report.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Find what is wrong with the grids in LDIF files, or else in the directory.")
final class CheckCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "LDIF files, which are read together.")
    List<Path> files = new ArrayList<>();

    @Mixin
    SourceOption source = new SourceOption();

    @Option(names = "--json", description = "Print the findings as JSON.")
    boolean json;

    @Override
    public Integer call() {
        Problems read = new Problems();
        List<Path> named = Stream.concat(files.stream(), source.files.stream()).toList();
        List<Grid> grids =
                named.isEmpty() ? stored(read) : LdifFiles.read(named, read).all();
        Findings findings = Checker.check(grids, read);
        if (json) {
            Json.print(
                    out(),
                    object -> FindingsReport.addTo(
                            object.strings(
                                    "grids", grids.stream().map(Grid::name).toList()),
                            findings));
        } else {
            FindingsReport.print(findings, out(), terminal().style());
            note(FindingsReport.summary(findings));
        }
        return findings.hasErrors() ? Failure.Kind.WRONG.exitCode() : DONE;
    }

    private List<Grid> stored(Problems read) {
        Directory directory = new Directory(settings());
        List<String> names =
                settings().get(org.griddir.settings.Option.GRID).map(List::of).orElseGet(directory::gridNames);
        return names.stream().map(name -> directory.whole(name, read)).toList();
    }
}
