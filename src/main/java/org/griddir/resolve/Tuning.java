package org.griddir.resolve;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.griddir.hadoop.HadoopVersion;
import org.griddir.model.Declarations;
import org.griddir.model.Failure;
import org.griddir.model.Origin;
import org.griddir.model.Place;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.model.Sizes;
import org.griddir.model.TuningPolicy;

/**
 * Sizes a worker's tasks from its hardware.
 *
 * @param reserved the bytes to keep from tasks, where they are given
 */
public record Tuning(HadoopVersion version, TuningPolicy policy, Optional<Long> reserved) {
    public static final String MAP_SLOTS = "mapred.tasktracker.map.tasks.maximum";
    public static final String REDUCE_SLOTS = "mapred.tasktracker.reduce.tasks.maximum";

    private static final int[] RAM_UP_TO_GB = {4, 8, 16, 24, 48, 64, 72, 96, 128, 256};
    private static final int[] RESERVED_GB = {1, 2, 2, 4, 6, 8, 8, 12, 24, 32, 64};
    private static final long LEAST_FOR_TASKS_MB = 128;

    /**
     * One value, and the arithmetic behind it.
     *
     * @param forHost false for a scheduler or job setting, which belongs on the grid
     */
    public record Choice(String key, String value, String arithmetic, boolean forHost) {}

    /** Every key of the formulas. What is already set feeds them. */
    public List<Choice> choose(Hardware hardware, Function<String, Optional<String>> set) {
        if (policy == TuningPolicy.OFF) {
            return List.of();
        }
        return usesSlots()
                ? new SlotFormulas(this, hardware, set).choose()
                : new ContainerFormulas(this, hardware, set).choose();
    }

    static Optional<Tuning> of(Subject subject, Problems problems) {
        Priorities priorities = new Priorities(subject.groups(), problems);
        Declarations grid = subject.grid().declarations();
        Optional<Long> reserved = priorities
                .highest("hadoopReservedMemory", group -> group.declarations().reservedMemory())
                .or(grid::reservedMemory);
        return priorities
                .highest("hadoopTuning", group -> group.declarations().tuning())
                .or(grid::tuning)
                .filter(policy -> policy != TuningPolicy.OFF
                        && subject.has(subject.version().jobWorker()))
                .map(policy -> new Tuning(subject.version(), policy, reserved));
    }

    void fill(Draft draft, Optional<Hardware> hardware, Place place, Problems problems) {
        String name = policy.label() + " tuning"
                + reserved.map(bytes -> " with " + bytes / Sizes.MEGABYTE + " MB reserved")
                        .orElse("");
        try {
            hardware.stream()
                    .flatMap(known -> choose(known, draft::value).stream())
                    .filter(Choice::forHost)
                    .forEach(choice -> draft.fill(
                            Layer.TUNED,
                            choice.key(),
                            choice.value(),
                            new Origin.Rule(name + ": " + choice.arithmetic(), place)));
        } catch (Failure tooSmall) {
            problems.error("too-little-memory", place, tooSmall.getMessage());
        }
        for (String key : usesSlots() ? SlotFormulas.KEYS : ContainerFormulas.KEYS) {
            draft.fill(Layer.TUNED, key, Property.DECIDED_ON_THE_HOST, new Origin.Rule(name, place));
            // A task sees the grid's values in its job, but the host's own only if they are final.
            if (SlotFormulas.TASK_KEYS.contains(key)
                    && draft.find(key).orElseThrow().layer() != Layer.GRID) {
                draft.markFinal(key);
            }
        }
    }

    private boolean usesSlots() {
        return version.jobWorker() == Role.TASK_TRACKER;
    }

    long reservedMb(Hardware hardware) {
        int row = (int) IntStream.of(RAM_UP_TO_GB)
                .filter(limit -> hardware.memory() > limit * 1024L * Sizes.MEGABYTE)
                .count();
        return reserved.map(bytes -> bytes / Sizes.MEGABYTE).orElse(RESERVED_GB[row] * 1024L);
    }

    static long memoryForTasks(Hardware hardware, long keptMb) {
        long ram = hardware.memory() / Sizes.MEGABYTE;
        if (ram - keptMb < LEAST_FOR_TASKS_MB) {
            throw Failure.wrong(ram + " MB of memory less " + keptMb + " MB reserved leaves no room for tasks. Reserve"
                    + " less (hadoopReservedMemory), or turn tuning off for such hosts.");
        }
        return ram - keptMb;
    }

    static Optional<Long> numberIn(Optional<String> value) {
        return value.filter(text -> text.matches("\\d{1,9}")).map(Long::parseLong);
    }
}
