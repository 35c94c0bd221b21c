package org.griddir.service.yarn;

import java.util.List;
import java.util.stream.IntStream;
import org.griddir.config.Configuration;
import org.griddir.model.Sizes;
import org.griddir.spi.resolve.Hardware;
import org.griddir.spi.resolve.Tuning;
import org.griddir.spi.resolve.TuningFormulas;

/** A NodeManager's memory and cores, and the scheduler and job settings that fit them. All sizes are in MB. */
final class ContainerFormulas implements TuningFormulas {
    private static final String MEMORY = "yarn.nodemanager.resource.memory-mb";
    private static final String CORES = "yarn.nodemanager.resource.cpu-vcores";

    @Override
    public List<String> hostKeys() {
        return List.of(MEMORY, CORES);
    }

    @Override
    public List<String> taskKeys() {
        return List.of();
    }

    @Override
    public List<Choice> choose(Tuning tuning, Hardware hardware, Configuration configuration) {
        long reserved = tuning.reservedMb(hardware);
        long available =
                Tuning.givenCount(configuration, MEMORY).orElseGet(() -> Tuning.memoryForTasks(hardware, reserved));
        long cores = Tuning.givenCount(configuration, CORES).orElse((long) hardware.cores());
        long byDisks = (18L * hardware.disks() + 9) / 10;
        long count = Math.max(3, Math.min(Math.min(2 * cores, byDisks), available / leastContainer(hardware)));
        long size = available / count;
        String containers = count + " containers of " + size + " MB: max(3, min(2 x " + cores + " cores, 1.8 x "
                + hardware.disks() + " disks, " + available + " MB available / " + leastContainer(hardware) + " MB))";
        return List.of(
                new Choice(MEMORY, Long.toString(count * size), containers, true),
                new Choice(CORES, Long.toString(cores), "the host's cores", true),
                forGrid("yarn.scheduler.minimum-allocation-mb", size, "one container"),
                forGrid("yarn.scheduler.maximum-allocation-mb", count * size, "a whole host"),
                forGrid("mapreduce.map.memory.mb", size, "one container"),
                forGrid("mapreduce.map.java.opts", heapOf(size), "0.8 of its container"),
                forGrid("mapreduce.reduce.memory.mb", 2 * size, "two containers"),
                forGrid("mapreduce.reduce.java.opts", heapOf(2 * size), "0.8 of its containers"),
                forGrid("yarn.app.mapreduce.am.resource.mb", size, "one container"),
                forGrid("yarn.app.mapreduce.am.command-opts", heapOf(size), "0.8 of its container"));
    }

    private static long leastContainer(Hardware hardware) {
        return 256L
                << IntStream.of(4, 8, 24)
                        .filter(gigabytes -> hardware.memory() > gigabytes * 1024L * Sizes.MEGABYTE)
                        .count();
    }

    private static String heapOf(long container) {
        return "-Xmx" + container * 4 / 5 + "m";
    }

    private static Choice forGrid(String key, Object value, String arithmetic) {
        return new Choice(key, value.toString(), arithmetic, false);
    }
}
