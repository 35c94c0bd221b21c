package org.griddir.cli;

import java.nio.file.Path;
import org.griddir.check.Findings;
import org.griddir.doctor.Doctor;
import org.griddir.host.HostFiles;
import org.griddir.model.Failure;
import org.griddir.model.GridSource;
import org.griddir.report.FindingsReport;
import org.griddir.report.Json;
import org.griddir.spi.daemon.HostConfig;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "doctor", description = "Check this host for what breaks grids, and say how to fix it.")
final class DoctorCommand extends Subcommand {
    @Mixin
    SourceOption source;

    @Option(names = "--json", description = "Print the findings as JSON.")
    boolean json;

    @Override
    public Integer call() {
        Findings findings = Doctor.examine(settings(), this::read, Path.of("/proc"));
        if (json) {
            Json.print(out(), object -> FindingsReport.addTo(object, findings));
        } else {
            FindingsReport.print(findings, out(), terminal().style());
            note(FindingsReport.summary(findings));
        }
        return findings.hasErrors() ? Failure.Kind.WRONG.exitCode() : DONE;
    }

    private HostConfig read() {
        try (GridSource grids = source.open(settings())) {
            return HostFiles.read(settings(), grids, this::note).config();
        }
    }
}
