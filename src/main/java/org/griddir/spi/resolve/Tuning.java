package org.griddir.spi.resolve;

import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.model.Failure;
import org.griddir.model.Sizes;
import org.griddir.model.TuningPolicy;

/**
 * How a grid asks for its workers to be sized.
 *
 * @param reserved the bytes to keep from tasks, where they are given
 */
public record Tuning(TuningPolicy policy, Optional<Long> reserved) {
    private static final int[] RAM_UP_TO_GB = {4, 8, 16, 24, 48, 64, 72, 96, 128, 256};
    private static final int[] RESERVED_GB = {1, 2, 2, 4, 6, 8, 8, 12, 24, 32, 64};
    private static final long LEAST_FOR_TASKS_MB = 128;

    public long reservedMb(Hardware hardware) {
        if (reserved.isPresent()) {
            return reserved.get() / Sizes.MEGABYTE;
        }
        int row = 0;
        while (row < RAM_UP_TO_GB.length && hardware.memory() > RAM_UP_TO_GB[row] * 1024L * Sizes.MEGABYTE) {
            row++;
        }
        return RESERVED_GB[row] * 1024L;
    }

    public static long memoryForTasks(Hardware hardware, long keptMb) {
        long ram = hardware.memory() / Sizes.MEGABYTE;
        if (ram - keptMb < LEAST_FOR_TASKS_MB) {
            throw Failure.wrong(ram + " MB of memory less " + keptMb + " MB reserved leaves no room for tasks. Reserve"
                    + " less (hadoopReservedMemory), or turn tuning off for such hosts.");
        }
        return ram - keptMb;
    }

    /** What the configuration sets the key to, if that is a count that the formulas can use. */
    public static Optional<Long> givenCount(Configuration configuration, String key) {
        return configuration
                .getIfSet(key)
                .flatMap(Value::number)
                .filter(count -> count >= 0 && count <= Integer.MAX_VALUE);
    }

    public String describe() {
        String name = policy.label() + " tuning";
        return reserved.isPresent() ? name + " with " + reserved.get() / Sizes.MEGABYTE + " MB reserved" : name;
    }
}
