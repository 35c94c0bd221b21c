package org.griddir.resolve;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.model.Sizes;
import org.griddir.model.TuningPolicy;

/** A TaskTracker's slots, task heap and sort buffer. All sizes are in MB. */
record SlotFormulas(Tuning tuning, Hardware hardware, Function<String, Optional<String>> set) {
    private static final String MAPS = Tuning.MAP_SLOTS;
    private static final String REDUCES = Tuning.REDUCE_SLOTS;
    private static final String HEAP = "mapred.child.java.opts";
    private static final String SORT_BUFFER = "io.sort.mb";
    private static final String SORT_FACTOR = "io.sort.factor";
    static final List<String> KEYS = List.of(MAPS, REDUCES, HEAP, SORT_BUFFER, SORT_FACTOR);
    static final List<String> TASK_KEYS = List.of(HEAP, SORT_BUFFER, SORT_FACTOR);

    private static final Pattern MAX_HEAP = Pattern.compile("-Xmx(\\d+[kKmMgGtT]?)");
    private static final long DENSE_OVERHEAD = 384;
    private static final long DENSE_LEAST_HEAP = 256;
    private static final long LARGEST_SORT_BUFFER = 2047;

    List<Tuning.Choice> choose() {
        boolean dense = tuning.policy() == TuningPolicy.DENSE;
        long kept =
                dense ? tuning.reserved().orElse(0L) / Sizes.MEGABYTE + DENSE_OVERHEAD : tuning.reservedMb(hardware);
        long memory = Tuning.memoryForTasks(hardware, kept);
        long each = dense ? denseSlots(memory) : Math.max(1, hardware.cores() / 2);
        String slots = dense
                ? hardware.cores() + " cores - 1, or as many as have room for a heap"
                : hardware.cores() + " cores / 2";
        long maps = number(MAPS).orElse(each);
        long reduces = number(REDUCES).orElse(each);
        long heap = Math.max(1, memory / Math.max(1, maps + reduces));
        long mapHeap =
                heapIn("mapred.map.child.java.opts").or(() -> heapIn(HEAP)).orElse(heap);
        int part = dense ? 2 : 4;
        long buffer = number(SORT_BUFFER).orElse(Math.max(1, Math.min(LARGEST_SORT_BUFFER, mapHeap / part)));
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

    private long denseSlots(long memory) {
        long room = memory / heapIn(HEAP).orElse(DENSE_LEAST_HEAP);
        List<Long> given =
                Stream.of(MAPS, REDUCES).flatMap(key -> number(key).stream()).toList();
        long fitting = given.size() == 1 ? room - given.get(0) : room / 2;
        return Math.max(1, Math.min(hardware.cores() - 1, fitting));
    }

    /** The JVM obeys the last {@code -Xmx}. */
    private Optional<Long> heapIn(String key) {
        return set.apply(key)
                .flatMap(options -> MAX_HEAP.matcher(options)
                        .results()
                        .map(found -> found.group(1))
                        .reduce((first, last) -> last))
                .map(size -> Sizes.bytes(size).orElse(0) / Sizes.MEGABYTE)
                .filter(megabytes -> megabytes > 0);
    }

    private Optional<Long> number(String key) {
        return Tuning.numberIn(set.apply(key));
    }

    private static Tuning.Choice choice(String key, Object value, String arithmetic) {
        return new Tuning.Choice(key, value.toString(), arithmetic, true);
    }
}
