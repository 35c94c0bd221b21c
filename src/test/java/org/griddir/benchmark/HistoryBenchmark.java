package org.griddir.benchmark;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.griddir.testing.OpenLdap;
import org.griddir.testing.StoredHistory;

/** What a change to one key costs in a grid with many megabytes of files. */
final class HistoryBenchmark {
    private static final int ROUNDS = 3;

    private HistoryBenchmark() {}

    static void run(Bench bench) {
        Map<String, Bench.Cost> costs = new LinkedHashMap<>();
        List<String> growth = new ArrayList<>();
        for (int megabytes : List.of(4, 40)) {
            try (OpenLdap server = OpenLdap.provider()) {
                String size = megabytes + " MB of files";
                String files = StoredHistory.files(megabytes, 1_000_000, 1);
                IntFunction<Bench.Cost> apply = round -> bench.griddir(
                        server.asWriter(),
                        "apply",
                        "--yes",
                        bench.file(
                                "red.ldif",
                                GeneratedGrids.of(100, 10, 10)
                                                .replace("hadoopVersion: 3", "hadoopVersion: 3\nmy.round: " + round)
                                        + files));
                costs.put("first apply, " + size, apply.apply(-1));
                long first = StoredHistory.bytesOn(server);

                costs.putAll(Bench.interleave(ROUNDS, Map.of("apply, " + size, apply)));
                costs.putAll(Bench.interleave(
                        ROUNDS,
                        Map.of("history, " + size, round -> bench.griddir(server.asReader(), "history", "red"))));
                growth.add("%s: the first revision stores %,d bytes, and each later one %,d"
                        .formatted(size, first, (StoredHistory.bytesOn(server) - first) / (ROUNDS + 1)));
            }
        }
        Bench.print("A change to one key", costs, "apply, 4 MB of files");
        growth.forEach(System.out::println);
    }
}
