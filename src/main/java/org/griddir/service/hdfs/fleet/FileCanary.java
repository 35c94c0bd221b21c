package org.griddir.service.hdfs.fleet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.griddir.model.Failure;
import org.griddir.os.ProgramResult;
import org.griddir.service.hdfs.HdfsCommands;
import org.griddir.spi.fleet.CanaryRun;

/** Writes a file, reads it, has a job on each job master copy it, and removes them all. */
final class FileCanary {
    private final CanaryRun canary;
    private final String token = UUID.randomUUID().toString();
    private final String folder = "/tmp/griddir-canary-" + token;
    private final String file = folder + "/file";

    FileCanary(CanaryRun canary) {
        this.canary = canary;
    }

    void run() {
        if (!canary.step("write", this::write)) {
            return;
        }
        if (canary.step("read", () -> read(file))) {
            for (String jobMaster : canary.jobMasters()) {
                canary.step("job on " + jobMaster, () -> copy(jobMaster));
            }
        }
        canary.step("remove", () -> onFolder(HdfsCommands.removeFolder(canary.version())));
    }

    private ProgramResult write() {
        try {
            Path local = Files.writeString(Files.createTempFile("griddir", ".canary"), token + "\n");
            try {
                ProgramResult mkdir = onFolder(HdfsCommands.makeFolders(canary.version()));
                if (!mkdir.succeeded()) {
                    return mkdir;
                }
                return canary.hadoop("fs", List.of("-put", local.toString(), file));
            } finally {
                Files.delete(local);
            }
        } catch (IOException e) {
            throw Failure.cannot("write a temporary file", e);
        }
    }

    private ProgramResult read(String path) {
        ProgramResult cat = canary.hadoop("fs", List.of("-cat", path));
        if (cat.succeeded() && cat.output().lines().noneMatch(token::equals)) {
            return new ProgramResult(1, path + " holds other bytes than were written");
        }
        return cat;
    }

    // DistCp is the one MapReduce job that every install has.
    private ProgramResult copy(String jobMaster) {
        String target = folder + "/copy-" + canary.jobMasters().indexOf(jobMaster);
        ProgramResult job = canary.hadoopOn(jobMaster, "distcp", List.of("-m", "1", file, target));
        return job.succeeded() ? read(target) : job;
    }

    private ProgramResult onFolder(List<String> action) {
        List<String> arguments = new ArrayList<>(action);
        arguments.add(folder);
        return canary.hadoop("fs", arguments);
    }
}
