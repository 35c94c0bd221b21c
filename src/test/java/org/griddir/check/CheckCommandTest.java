package org.griddir.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Problem;
import org.griddir.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CheckCommandTest {
    @TempDir
    Path folder;

    private final SoundGrid grid = new SoundGrid(HadoopVersion.THREE);

    static List<Path> faultyGrids() throws IOException {
        return filesIn("src/test/resources/org/griddir/check/grids");
    }

    static List<Path> examples() throws IOException {
        return filesIn("ldif-examples").stream()
                .filter(file -> file.toString().endsWith(".ldif"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("faultyGrids")
    void aGridGivesTheFindingThatItsFirstLineExpects(Path file) throws IOException {
        String[] expected =
                Files.readAllLines(file).get(0).replace("# expect: ", "").split(" ", -1);

        Run run = Run.griddir("check", file).exitedWith(expected[0].equals("error") ? 1 : 0);

        if (expected[0].equals("none")) {
            assertThat(run.out()).isEmpty();
        } else {
            assertThat(run.out())
                    .containsPattern(Pattern.quote(file + ":") + "\\d+: " + expected[0] + "\\[" + expected[1] + "]: .*"
                            + Pattern.quote(expected[2]));
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void noShippedExampleHasAFinding(Path file) {
        assertThat(Run.griddir("check", "--ldif", file).succeeded().out()).isEmpty();
    }

    @Test
    void oneRunReportsTheReadersTheResolversAndTheRulesFindingsInOrder() throws IOException {
        grid.add("red", "dfs-block-size: 128")
                .add("nn", "hostnme: nn2")
                .add("workers", "hadoopResourceManagerRef: yarn");

        assertThat(grid.checkIn(folder).all())
                .extracting(Problem::rule)
                .containsExactly("block-size", "schema", "dangling-master");
    }

    @Test
    void aMissingFileIsAFindingInJsonToo() {
        Run run = Run.griddir("check", "--json", folder.resolve("none.ldif")).exitedWith(1);

        assertThat(run.out()).contains("\"rule\" : \"file\"", "\"line\" : null");
    }

    @Test
    void aGridSilencesARuleEverywhere() throws IOException {
        grid.add("red", "hadoopIgnoreCheck: storage-path").add("workers", "dfs-data-dir: data");

        Run run = Run.griddir("check", grid.writeIn(folder)).succeeded();

        assertThat(run.out()).isEmpty();
        assertThat(run.err()).isEqualTo("0 errors, 0 warnings; 1 silenced by hadoopIgnoreCheck\n");
    }

    @Test
    void aGroupSilencesARuleForItsOwnEntryAndHostsAlone() throws IOException {
        grid.add("red", "dfs.namenode.name.dir=/tmp/nn", "dfs.datanode.data.dir=/tmp/dn")
                .add("nn", "dfs-name-dir:", "hadoopIgnoreCheck: volatile-storage")
                .add("master", "dfs.speed=1", "hadoopIgnoreCheck: unknown-key")
                .add("workers", "dfs-data-dir:", "dfs.speed=2");

        assertThat(grid.checkIn(folder).all())
                .extracting(Problem::message)
                .satisfiesExactly(
                        first -> assertThat(first).contains("/tmp/dn"),
                        second -> assertThat(second).contains("dfs.speed"));
    }

    @Test
    void whatLeavesAGridUnreadableOrUnresolvableCannotBeSilenced() throws IOException {
        grid.add("red", "hadoopIgnoreCheck: schema")
                .add("nn", "hostnme: nn2")
                .add("workers", "hadoopResourceManagerRef: yarn", "hadoopIgnoreCheck: dangling-master");

        assertThat(grid.checkIn(folder).errors())
                .extracting(Problem::rule)
                .containsExactly("schema", "dangling-master");
    }

    @Test
    void noFindingShowsASecretEvenThroughAnotherKey() throws IOException {
        grid.add(
                        "red",
                        "site.password=hunter2",
                        "dfs.replication=${site.password}",
                        "fs.defaultFS=hdfs://me:hunter2@nn9/")
                .add("red", "mapreduce.map.java.opts=-Xmx4g -Dstore.password=hunter2", "mapreduce.map.memory.mb=1024")
                .add("workers", "dfs-data-dir: ${site.password}x,ftp://me:hunter2@host/data");

        Run run = Run.griddir("check", grid.writeIn(folder)).exitedWith(1);

        assertThat(run.out())
                .contains("[secret]", "[heap-size]", "[storage-path]")
                .doesNotContain("hunter2");
    }

    @Test
    void aValueCannotSteerTheTerminal() throws IOException {
        String property = Base64.getEncoder().encodeToString("dfs.replication=\u009b2J\n3".getBytes(UTF_8));

        Run run = Run.griddir(
                        "check", grid.add("red", "hadoopProperty:: " + property).writeIn(folder))
                .exitedWith(1);

        assertThat(run.out()).hasLineCount(1).doesNotContain("\u009b");
    }

    @Test
    void entriesThatAreAlikeEachGetTheirFinding() throws IOException {
        for (int host = 5; host < 9; host++) {
            grid.add("node" + host, "objectClass: hadoopDataNode", "hostname: node" + host, "dfs-data-dir: /tmp/dn");
        }

        assertThat(grid.checkIn(folder).all())
                .hasSize(4)
                .extracting(Problem::rule)
                .containsOnly("volatile-storage");
    }

    @Test
    void aFindingAboutAHundredThousandHostsIsOneShortLine() throws IOException {
        grid.add("workers", "hostname: node_[1-100000]");

        assertThat(grid.checkIn(folder).all())
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("node_5 and 99995 more");
    }

    @Test
    void whateverAKeyHoldsTheAnswerIsFindings() throws IOException {
        List<String> values = List.of(
                "",
                " ",
                "0",
                "-1",
                "1",
                "true",
                "99999999999999999999",
                "9223372036854775807",
                "1e999",
                ",",
                ",,a",
                ".",
                "[",
                "a:b:c",
                "${x}",
                "${",
                "hdfs://",
                "viewfs://",
                "-Xmx",
                "-Xmx999999999999999t",
                "0.0",
                "kerberos",
                "a,a",
                "[]",
                "1w");
        List<String> keys = namedInTheRules();
        Random random = new Random(5670);
        for (int round = 0; round < 150; round++) {
            SoundGrid odd = new SoundGrid(
                    HadoopVersion.parse(Integer.toString(1 + round % 3)).orElseThrow());
            random.ints(0, keys.size())
                    .distinct()
                    .limit(40)
                    .forEach(index -> odd.add(
                            List.of("red", "red", "nn", "master", "workers").get(random.nextInt(5)),
                            keys.get(index) + "=" + values.get(random.nextInt(values.size()))));

            assertThat(Run.griddir("check", odd.writeIn(folder)).err())
                    .as(odd.text())
                    .matches("\\d+ errors?, \\d+ warnings?\n");
        }
    }

    private static List<String> namedInTheRules() throws IOException {
        SortedSet<String> keys = new TreeSet<>();
        for (Path file : filesIn("src/test/resources/org/griddir/check/cases")) {
            Pattern.compile("(?<= )[a-z]+\\.[\\w.-]+(?==)")
                    .matcher(Files.readString(file))
                    .results()
                    .forEach(key -> keys.add(key.group()));
        }
        return List.copyOf(keys);
    }

    private static List<Path> filesIn(String folder) throws IOException {
        try (Stream<Path> files = Files.list(Path.of(folder))) {
            return files.sorted().toList();
        }
    }
}
