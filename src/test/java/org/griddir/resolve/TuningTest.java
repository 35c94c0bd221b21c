package org.griddir.resolve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.griddir.config.Property;
import org.griddir.spi.resolve.Hardware;
import org.griddir.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TuningTest {
    private static final String GRID =
            "hadoopVersion: 1\nhadoopTuning: balanced\n\njt JobTracker\nhostname: jt\n\nw DataNode TaskTracker\nhostname: w\n";
    private static final Machine MACHINE = new Machine(
            "/conf",
            () -> Optional.of(new Hardware(
                    8, 32L << 30, 3, List.of("/", "/data", "/data/10", "/data/2", "/data/2/deep", "/other/1"))),
            LocalLayer.EMPTY);

    @ParameterizedTest
    @CsvSource({"32g, 4g, 4, 4, 3500", "32g, 4g, 8, 4, 2300", "128g, 28g, 12, 8, 5000"})
    void balancedHeapsMeetThePublishedValues(String memory, String reserved, int maps, int reduces, int published) {
        String heap = tune(
                        "--cores",
                        8,
                        "--memory",
                        memory,
                        "--reserved",
                        reserved,
                        "--map-slots",
                        maps,
                        "--reduce-slots",
                        reduces)
                .get("mapred.child.java.opts");
        assertThat(Integer.parseInt(heap.replaceAll("\\D", ""))).isBetween(published * 95 / 100, published * 105 / 100);
    }

    @ParameterizedTest
    @CsvSource({
        "balanced, 8, 32g, 4 4 -Xmx3328m 832 83",
        "balanced, 1, 4g, 1 1 -Xmx1536m 384 38",
        "balanced, 2, 512g, 1 1 -Xmx229376m 2047 100",
        "dense, 8, 16g, 7 7 -Xmx1142m 571 57",
        "dense, 16, 2g, 3 3 -Xmx277m 138 13",
        "dense, 1, 512m, 1 1 -Xmx64m 32 10"
    })
    void slotsHeapAndSortFollowTheHardware(String policy, int cores, String memory, String values) {
        assertThat(String.join(
                        " ",
                        tune("--hadoop-version", 1, "--policy", policy, "--cores", cores, "--memory", memory)
                                .values()))
                .isEqualTo(values);
    }

    @Test
    void containersMeetThePublishedValue() {
        assertThat(tune("--cores", 16, "--memory", "64g", "--disks", 4, "--reserved", "16g"))
                .containsEntry("yarn.nodemanager.resource.memory-mb", "49152")
                .containsEntry("yarn.nodemanager.resource.cpu-vcores", "16")
                .containsEntry("yarn.scheduler.minimum-allocation-mb", "6144");
    }

    @Test
    void explicitValuesWinAndFeedTheFormulasAndTasksCannotMissThem() {
        Resolved host = Resolved.host(GRID + "mapred.tasktracker.map.tasks.maximum: 9\nio.sort.mb: 500", "w", MACHINE)
                .has(
                        "mapred.tasktracker.map.tasks.maximum=9\nmapred.child.java.opts=-Xmx2048m\nio.sort.mb=500\nio.sort.factor=50");
        assertThat(host.properties().properties())
                .filteredOn(Property::isFinal)
                .extracting(Property::key)
                .containsExactly("io.sort.factor", "io.sort.mb", "mapred.child.java.opts");
        assertThat(host.property("mapred.child.java.opts").origin().describe())
                .contains("(32768 MB - 6144 MB reserved) / (9 + 4 slots)");
    }

    @Test
    void onlyWorkersAreTunedAndOnlyTheyKnowTheResult() {
        Resolved.host(GRID, "jt", MACHINE).lacks("io.sort.mb");
        Resolved.host(GRID + "hadoopTuning: off", "w", MACHINE).lacks("io.sort.mb");
        Resolved.host(GRID, "w", Machine.ELSEWHERE).has("io.sort.mb=decided on the host");
        Resolved.client(GRID, null)
                .has("mapred.reduce.slowstart.completed.maps=0.8")
                .lacks("io.sort.mb");
    }

    @Test
    void aStarStandsForEachMountedDisk() {
        Resolved.host(GRID + "dfs-data-dir: /data/*/dfs\nmapred-local-dir: /data/*,/spare", "w", MACHINE)
                .has("dfs.data.dir=/data/2/dfs,/data/10/dfs\nmapred.local.dir=/data/2,/data/10,/spare");
        assertThatThrownBy(() -> Resolved.host(GRID + "dfs-data-dir: /mnt/*/dfs", "w", MACHINE))
                .hasMessageContainingAll("no-disk", "/mnt/*");
    }

    @Test
    void hardwareThatMakesNoSenseIsRefused() {
        assertThat(Run.griddir("tune", "--memory", "64").exitedWith(2).err()).contains("unit");
        assertThat(Run.griddir("tune", "--cores", "0").exitedWith(2).err()).contains("at least 1");
        assertThat(Run.griddir("tune", "--memory", "4g", "--reserved", "8g")
                        .exitedWith(1)
                        .err())
                .contains("no room for tasks");
    }

    private static Map<String, String> tune(Object... flags) {
        Map<String, String> values = new LinkedHashMap<>();
        Run.griddir(Stream.concat(Stream.of("tune"), Stream.of(flags)).toArray())
                .succeeded()
                .out()
                .lines()
                .forEach(line -> values.put(line.split("=")[0], line.split("=")[1]));
        return values;
    }
}
