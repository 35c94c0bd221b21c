package org.griddir.service.mr1;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.model.Sizes;
import org.griddir.model.TuningPolicy;
import org.griddir.spi.resolve.Hardware;
import org.griddir.spi.resolve.Tuning;
import org.griddir.spi.resolve.TuningFormulas;

/** A TaskTracker's slots, task heap and sort buffer. All sizes are in MB. */
public final class SlotFormulas implements TuningFormulas {
    public static final String MAPS = "mapred.tasktracker.map.tasks.maximum";
    public static final String REDUCES = "mapred.tasktracker.reduce.tasks.maximum";

    private static final String HEAP = "mapred.child.java.opts";
    private static final String SORT_BUFFER = "io.sort.mb";
    private static final String SORT_FACTOR = "io.sort.factor";
    private static final Pattern MAX_HEAP = Pattern.compile("-Xmx(\\d+[kKmMgGtT]?)");
    private static final long DENSE_OVERHEAD = 384;
    private static final long DENSE_LEAST_HEAP = 256;
    private static final long LARGEST_SORT_BUFFER = 2047;

    @Override
    public List<String> hostKeys() {
        return List.of(MAPS, REDUCES, HEAP, SORT_BUFFER, SORT_FACTOR);
    }

    @Override
    public List<String> slotKeys() {
        return List.of(MAPS, REDUCES);
    }

    @Override
    public List<String> taskKeys() {
        return List.of(HEAP, SORT_BUFFER, SORT_FACTOR);
    }

    @Override
    public List<Choice> choose(Tuning tuning, Hardware hardware, Configuration given) {
        boolean dense = tuning.policy() == TuningPolicy.DENSE;
        long kept =
                dense ? tuning.reserved().orElse(0L) / Sizes.MEGABYTE + DENSE_OVERHEAD : tuning.reservedMb(hardware);
        long memory = Tuning.memoryForTasks(hardware, kept);
        long each = dense ? denseSlots(memory, hardware, given) : Math.max(1, hardware.cores() / 2);
        String slots = dense
                ? hardware.cores() + " cores - 1, or as many as have room for a heap"
                : hardware.cores() + " cores / 2";
        long maps = Tuning.givenCount(given, MAPS).orElse(each);
        long reduces = Tuning.givenCount(given, REDUCES).orElse(each);
        long heap = Math.max(1, memory / Math.max(1, maps + reduces));
        long mapHeap = heapIn(given, "mapred.map.child.java.opts")
                .or(() -> heapIn(given, HEAP))
                .orElse(heap);
        int part = dense ? 2 : 4;
        long buffer = Tuning.givenCount(given, SORT_BUFFER)
                .orElse(Math.max(1, Math.min(LARGEST_SORT_BUFFER, mapHeap / part)));
        return List.of(
                choice(MAPS, maps, slots),
                choice(REDUCES, reduces, slots),
                choice(
                        HEAP,
                        "-Xmx" + heap + "m",
                        "(" + (memory + kept) + " MB - " + kept + " MB reserved) / (" + maps + " + " + reduces
                                + " slots)"),
                choice(SORT_BUFFER, buffer, mapHeap + " MB of heap / " + part + ", at most " + LARGEST_SORT_BUFFER),
                choice(SORT_FACTOR, Math.max(10, Math.min(100, buffer / 10)), buffer + " / 10, from 10 to 100"));
    }

    private static long denseSlots(long memory, Hardware hardware, Configuration given) {
        long room = memory / heapIn(given, HEAP).orElse(DENSE_LEAST_HEAP);
        Optional<Long> maps = Tuning.givenCount(given, MAPS);
        Optional<Long> reduces = Tuning.givenCount(given, REDUCES);
        long fitting = room / 2;
        if (maps.isPresent() != reduces.isPresent()) {
            fitting = room - maps.orElse(0L) - reduces.orElse(0L);
        }
        return Math.max(1, Math.min(hardware.cores() - 1, fitting));
    }

    // The JVM obeys the last -Xmx.
    private static Optional<Long> heapIn(Configuration given, String key) {
        long megabytes = 0;
        Matcher heap = MAX_HEAP.matcher(given.getIfSet(key).map(Value::text).orElse(""));
        while (heap.find()) {
            megabytes = Sizes.bytes(heap.group(1)).orElse(0) / Sizes.MEGABYTE;
        }
        return megabytes > 0 ? Optional.of(megabytes) : Optional.empty();
    }

    private static Choice choice(String key, Object value, String arithmetic) {
        return new Choice(key, value.toString(), arithmetic, true);
    }
}
