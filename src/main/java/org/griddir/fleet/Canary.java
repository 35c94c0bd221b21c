package org.griddir.fleet;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.griddir.client.Client;
import org.griddir.client.ClientDir;
import org.griddir.client.Invocation;
import org.griddir.model.HadoopVersion;
import org.griddir.os.ProgramResult;
import org.griddir.os.Stopwatch;
import org.griddir.service.Catalog;
import org.griddir.spi.Service;
import org.griddir.spi.fleet.CanaryRun;

/** Proves that a grid works by using it as its users would. Each service supplies its own steps. */
public final class Canary implements CanaryRun {
    /** A step, and why it failed if it did. */
    public record Step(String name, Duration took, Optional<String> failure) {}

    private final ClientDir defaultDir;
    private final Map<String, ClientDir> jobMasterDirs = new LinkedHashMap<>();
    private final Duration limit;
    private final Consumer<Step> onStep;
    private final List<Step> steps = new ArrayList<>();

    /**
     * @param jobMaster the one that is to run a job; if empty, each does
     * @param limit for each program that it runs
     */
    public Canary(Client client, String grid, Optional<String> jobMaster, Duration limit, Consumer<Step> onStep) {
        client.requireFileSystem(grid);
        List<String> names = jobMaster.isPresent() ? List.of(jobMaster.get()) : client.jobMasterNames(grid);
        for (String name : names) {
            jobMasterDirs.put(name, client.confDir(grid, Optional.of(name)));
        }
        this.defaultDir = client.confDir(grid, Optional.empty());
        this.limit = limit;
        this.onStep = onStep;
    }

    /** Returns whether every step succeeded. */
    public boolean run() {
        for (Service service : Catalog.services()) {
            service.operations().runCanary(this);
        }
        return steps.stream().allMatch(step -> step.failure().isEmpty());
    }

    public List<Step> steps() {
        return List.copyOf(steps);
    }

    @Override
    public HadoopVersion version() {
        return defaultDir.config().version();
    }

    @Override
    public List<String> jobMasters() {
        return List.copyOf(jobMasterDirs.keySet());
    }

    @Override
    public boolean step(String name, Supplier<ProgramResult> work) {
        Stopwatch time = new Stopwatch();
        ProgramResult result = work.get();
        Optional<String> failure = result.succeeded() ? Optional.empty() : Optional.of(result.ending());
        Step step = new Step(name, time.elapsed(), failure);
        steps.add(step);
        onStep.accept(step);
        return result.succeeded();
    }

    @Override
    public ProgramResult hadoop(String command, List<String> arguments) {
        return execute(defaultDir.hadoop(command, arguments));
    }

    @Override
    public ProgramResult hadoopOn(String jobMaster, String command, List<String> arguments) {
        return execute(Objects.requireNonNull(jobMasterDirs.get(jobMaster)).hadoop(command, arguments));
    }

    private ProgramResult execute(Invocation invocation) {
        return invocation.program().killedAfter(limit).run();
    }
}
