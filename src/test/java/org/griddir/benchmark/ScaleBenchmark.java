package org.griddir.benchmark;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.griddir.ldap.read.Directory;
import org.griddir.settings.Settings;
import org.griddir.testing.OpenLdap;
import org.griddir.testing.Run;

/** What a large grid costs one of its workers, and its author. */
final class ScaleBenchmark {
    private ScaleBenchmark() {}

    static void worker(Bench bench) {
        worker(bench, 0);
        worker(bench, 10);
    }

    private static void worker(Bench bench, int racks) {
        try (OpenLdap small = holding(bench, GeneratedGrids.of(100, 10, racks));
                OpenLdap large = holding(bench, GeneratedGrids.of(100_000, 10, racks))) {
            Map<String, IntFunction<Bench.Cost>> renders = new LinkedHashMap<>();
            Map<String, IntFunction<Bench.Cost>> reads = new LinkedHashMap<>();
            for (OpenLdap server : List.of(small, large)) {
                String name = server == small ? "100 hosts" : "100,000 hosts";
                Settings settings = server.settings(server.reader());
                renders.put(
                        name,
                        round -> bench.griddir(
                                server.asReader(),
                                "render",
                                "--host",
                                "node7",
                                "--state-dir",
                                bench.folder().resolve("state-" + server.port()),
                                "--out",
                                bench.folder().resolve(server.port() + "-" + round)));
                reads.put(
                        name,
                        round ->
                                Bench.timed(() -> new Directory(settings).forHost(List.of("node7"), Optional.empty())));
            }
            Bench.print("A worker's render, with " + racks + " racks", Bench.interleave(11, renders), "100 hosts");
            Bench.print("Its read alone, in a warm JVM", Bench.interleave(201, reads), "100 hosts");
        }
    }

    static void authoring(Bench bench) {
        try (OpenLdap small = holding(bench, GeneratedGrids.of(10_000, 50, 250));
                OpenLdap large = holding(bench, GeneratedGrids.of(100_000, 50, 250))) {
            Map<String, IntFunction<Bench.Cost>> contenders = new LinkedHashMap<>();
            contenders.put(Bench.EMPTY_JVM, round -> bench.emptyJvm());
            for (OpenLdap server : List.of(small, large)) {
                int hosts = server == small ? 10_000 : 100_000;
                Path changed = bench.file(
                        hosts + ".ldif",
                        GeneratedGrids.of(hosts, 50, 250)
                                .replace("hadoopVersion: 3", "hadoopVersion: 3\nfs.trash.checkpoint.interval: 1"));
                contenders.put("check, %,d hosts".formatted(hosts), round -> bench.griddir(Map.of(), "check", changed));
                contenders.put(
                        "plan, %,d hosts".formatted(hosts), round -> bench.griddir(server.asReader(), "plan", changed));
            }
            Bench.print(
                    "50 groups, 250 racks, one key for all hosts", Bench.interleave(5, contenders), Bench.EMPTY_JVM);
        }
    }

    private static OpenLdap holding(Bench bench, String ldif) {
        OpenLdap server = OpenLdap.provider();
        Run.griddir(server.asWriter(), "apply", "--yes", bench.file("red.ldif", ldif))
                .succeeded();
        return server;
    }
}
