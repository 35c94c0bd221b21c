package org.griddir.benchmark;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.griddir.testing.OpenLdap;

/** What each kind of input costs at a usual size and at ten times that, in a heap of 512 MB. No ratio should pass 10. */
final class GrowthBenchmark {

    private static final Map<String, String> SMALL_HEAP = Map.of("GRIDDIR_JAVA_OPTS", "-Xmx512m");

    private final Bench bench;

    private GrowthBenchmark(Bench bench) {
        this.bench = bench;
    }

    static void run(Bench bench) {
        System.out.printf(
                "%n%-44s %9s %8s %6s %8s %6s %8s %8s%n",
                "Ten times the input", "size", "ms", "MB", "ms at 10", "MB", "x time", "x memory");
        GrowthBenchmark growth = new GrowthBenchmark(bench);
        // The first run makes the class-data archive.
        growth.checkComments(1);
        growth.plan("hosts with a value of their own", 800, GrowingGrids::drifted);
        growth.plan("changed keys", 2000, GrowingGrids::keys);
        growth.plan("changed files", 500, GrowingGrids::files);
        growth.plan("variables in a chain", 100, GrowingGrids::variableChain);
        growth.plan("keys in a chain", 200, GrowingGrids::keyChain);
        growth.plan("letters in a value", 100_000, GrowingGrids::longValue);
        growth.plan("groups", 5000, GrowingGrids::groups);
        growth.compare("check, lines of comments", 2_500_000, growth::checkComments);
        growth.compare("import, conf dirs that differ", 50, growth::importDrifted);
        growth.compare("apply and export, hosts in one group", 10_000, size -> growth.store(size, false));
        growth.compare("OpenLDAP's CPU time for that", 10_000, size -> growth.store(size, true));
    }

    /** A plan begins with a check. */
    private void plan(String what, int usual, IntFunction<String> grid) {
        compare(
                "plan, " + what,
                usual,
                size -> bench.griddir(
                        SMALL_HEAP,
                        "plan",
                        "--ldif",
                        bench.file("old.ldif", grid.apply(size)),
                        bench.file("new.ldif", grid.apply(size).replace(GrowingGrids.OLD, "8888888"))));
    }

    private Bench.Cost checkComments(int lines) {
        return bench.griddir(
                SMALL_HEAP, "check", bench.file("comments.ldif", "#\n".repeat(lines) + GrowingGrids.oneGroup(9)));
    }

    private Bench.Cost importDrifted(int dirs) {
        List<Object> arguments = new ArrayList<>(List.of("import", "--grid", "red", "--hadoop-version", "3"));
        for (int host = 1; host <= dirs; host++) {
            bench.folder().resolve("conf" + host).toFile().mkdir();
            Path site = bench.file("conf" + host + "/core-site.xml", """
                    <configuration>
                    <property><name>fs.defaultFS</name><value>hdfs://n1:8020</value></property>
                    <property><name>io.file.buffer.size</name><value>%d</value></property>
                    </configuration>
                    """.formatted(4096 * host));
            arguments.add("n" + host + "=" + site.getParent());
        }
        return bench.griddir(SMALL_HEAP, arguments.toArray());
    }

    private Bench.Cost store(int hosts, boolean ofServer) {
        try (OpenLdap server = OpenLdap.provider()) {
            Map<String, String> variables = new LinkedHashMap<>(server.asWriter());
            variables.putAll(SMALL_HEAP);
            Bench.Cost apply =
                    bench.griddir(variables, "apply", "--yes", bench.file("red.ldif", GrowingGrids.oneGroup(hosts)));
            Bench.Cost export = bench.griddir(variables, "export", "--grid", "red");
            if (ofServer) {
                ProcessHandle slapd = ProcessHandle.of(server.process().pid()).orElseThrow();
                return new Bench.Cost(
                        (double) slapd.info().totalCpuDuration().orElseThrow().toMillis(), 0);
            }
            return new Bench.Cost(apply.millis() + export.millis(), Math.max(apply.megabytes(), export.megabytes()));
        }
    }

    private void compare(String title, int usual, IntFunction<Bench.Cost> costAt) {
        Bench.Cost small = costAt.apply(usual);
        Bench.Cost large = costAt.apply(10 * usual);
        String memory = small.megabytes() == 0 ? "" : "%.1f".formatted((double) large.megabytes() / small.megabytes());
        System.out.printf(
                "%-44s %,9d %8.0f %6d %8.0f %6d %8.1f %8s%n",
                title,
                usual,
                small.millis(),
                small.megabytes(),
                large.millis(),
                large.megabytes(),
                large.millis() / small.millis(),
                memory);
    }
}
