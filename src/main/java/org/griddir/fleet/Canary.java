package org.griddir.fleet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.griddir.client.Client;
import org.griddir.client.ClientDir;
import org.griddir.model.Failure;
import org.griddir.os.ProgramResult;
import org.griddir.os.Stopwatch;
import org.griddir.spi.daemon.Launch;

/** Proves that a grid works, as its users would: it writes a file, reads it, has a job copy it, and removes both. */
public final class Canary {
    /** A step, and why it failed if it did. */
    public record Step(String name, Duration took, Optional<String> failure) {}

    private final Client client;
    private final String grid;
    private final Duration limit;
    private final Consumer<Step> onStep;
    private final List<Step> steps = new ArrayList<>();
    private final String token = UUID.randomUUID().toString();
    private final String folder = "/tmp/griddir-canary-" + token;

    /** @param limit for each step */
    public Canary(Client client, String grid, Duration limit, Consumer<Step> onStep) {
        this.client = client;
        this.grid = grid;
        this.limit = limit;
        this.onStep = onStep;
    }

    /** The job runs on the named job master, or else on each. */
    public List<Step> run(Optional<String> jobMaster) {
        Map<String, ClientDir> byMaster = new LinkedHashMap<>();
        jobMaster
                .map(List::of)
                .orElseGet(() -> client.jobMasterNames(grid))
                .forEach(name -> byMaster.put(name, client.confDir(grid, Optional.of(name))));
        ClientDir files = client.confDir(grid, Optional.empty());

        if (step("write", () -> write(files))) {
            if (step("read", () -> read(files, folder + "/file"))) {
                byMaster.forEach((name, dir) ->
                        step("job on " + name, () -> copy(dir, folder + "/copy-" + steps.size())));
            }
            step(
                    "remove",
                    () -> onFolder(files, Launch.removeFolder(files.config().version())));
        }
        return List.copyOf(steps);
    }

    private ProgramResult write(ClientDir dir) {
        try {
            Path local = Files.writeString(Files.createTempFile("griddir", ".canary"), token + "\n");
            try {
                ProgramResult made =
                        onFolder(dir, Launch.makeFolders(dir.config().version()));
                return made.succeeded() ? call(dir, "fs", List.of("-put", local.toString(), folder + "/file")) : made;
            } finally {
                Files.delete(local);
            }
        } catch (IOException e) {
            throw Failure.cannot("write a temporary file", e);
        }
    }

    private ProgramResult read(ClientDir dir, String path) {
        ProgramResult outcome = call(dir, "fs", List.of("-cat", path));
        return !outcome.succeeded() || outcome.output().lines().anyMatch(token::equals)
                ? outcome
                : new ProgramResult(1, path + " holds other bytes than were written");
    }

    // DistCp is the one MapReduce job that every install has.
    private ProgramResult copy(ClientDir dir, String target) {
        ProgramResult outcome = call(dir, "distcp", List.of("-m", "1", folder + "/file", target));
        return outcome.succeeded() ? read(dir, target) : outcome;
    }

    private ProgramResult onFolder(ClientDir dir, List<String> action) {
        return call(dir, "fs", Stream.concat(action.stream(), Stream.of(folder)).toList());
    }

    private ProgramResult call(ClientDir dir, String command, List<String> arguments) {
        return Call.run(dir.hadoop(command, arguments).process(), limit);
    }

    private boolean step(String name, Supplier<ProgramResult> work) {
        Stopwatch time = new Stopwatch();
        ProgramResult outcome = work.get();
        Step step = new Step(name, time.elapsed(), Optional.of(outcome.ending()).filter(why -> !outcome.succeeded()));
        steps.add(step);
        onStep.accept(step);
        return outcome.succeeded();
    }
}
