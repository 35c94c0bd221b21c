package org.griddir.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.griddir.testing.Folders.chmod;
import static org.griddir.testing.Folders.modeOf;
import static org.griddir.testing.Folders.put;
import static org.griddir.testing.Folders.stampsIn;
import static org.griddir.testing.Folders.visibleIn;
import static org.griddir.testing.Folders.xml;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.griddir.config.Property;
import org.griddir.model.HadoopVersion;
import org.griddir.settings.Settings;
import org.griddir.testing.HadoopConfiguration;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The render command, from files and from a real server, read back by real Hadoop and bash. */
class RenderIT {
    private static final Path RESOURCES = Path.of("src/test/resources/org/griddir");
    private static final Path CLEAN = RESOURCES.resolve("ldif/clean.ldif");
    private static final String GRID_DN = "clusterName=red," + LdapServer.BASE;
    private static final List<String> HOSTS =
            List.of("masternn", "jt1", "jt2", "node1", "node2", "node3", "node4", "node5", "node6");

    @TempDir
    Path temp;

    private Path conf() {
        return temp.resolve("conf");
    }

    private Run render(Map<String, String> directory, Object... arguments) {
        Map<String, String> variables = new HashMap<>(directory);
        for (String folder : List.of("conf", "state", "local")) {
            variables.put(
                    Settings.variableFor(folder + "-dir"), temp.resolve(folder).toString());
        }
        variables.put("HOME", temp.toString());
        return Run.griddir(
                variables,
                Stream.concat(Stream.of("render"), Stream.of(arguments)).toArray());
    }

    private Map<String, String> rendered(Path ldif, String host) {
        render(Map.of("GRIDDIR_HOST", host), "--ldif", ldif).succeeded();
        return visibleIn(conf());
    }

    private static Map<String, String> nobodyListening() {
        return Map.of("GRIDDIR_URL", "ldap://127.0.0.1:" + Scratch.freePort() + "/" + LdapServer.BASE);
    }

    @Test
    void oneGridWrittenThreeWaysOrServedGivesTheSameBytes() {
        LdapServer server = LdapServer.Kind.SERVE.shared().load(CLEAN);
        for (String host : HOSTS) {
            Map<String, String> expected = rendered(CLEAN, host);
            assertThat(rendered(CLEAN.resolveSibling("dotted.ldif"), host)).isEqualTo(expected);
            assertThat(rendered(CLEAN.resolveSibling("windows.ldif"), host)).isEqualTo(expected);
            assertThat(render(server.asReader(), "--host", host).succeeded().out())
                    .contains("is up to date");
            assertThat(render(nobodyListening(), "--host", host).succeeded().out())
                    .contains("is up to date");
        }
    }

    @Test
    void hadoopReadsTheExpectedValues() throws IOException {
        List<String> rows = Files.readAllLines(RESOURCES.resolve("host/expected.tsv"));
        assertThat(rows.subList(1, rows.size())).isNotEmpty().allSatisfy(line -> {
            String[] row = line.split("\t");
            rendered(CLEAN, row[0]);
            assertThat(HadoopConfiguration.ofFiles(HadoopVersion.ONE, conf().resolve(row[1]))
                            .raw(row[2]))
                    .contains(row[3]);
        });
    }

    @Test
    void theOrderOfEntriesAndValuesNeverShows() {
        Random random = new Random(5670);
        for (String host : HOSTS) {
            List<String> entries = Stream.of(
                            Scratch.read(CLEAN).replaceAll("(?m)^#.*\n", "").split("\n\n"))
                    .map(entry -> {
                        List<String> lines = new ArrayList<>(entry.lines().toList());
                        Collections.shuffle(lines.subList(1, lines.size()), random);
                        return String.join("\n", lines) + "\n\n";
                    })
                    .collect(Collectors.toCollection(ArrayList::new));
            Collections.shuffle(entries, random);

            assertThat(rendered(put(temp.resolve("shuffled.ldif"), String.join("", entries)), host))
                    .isEqualTo(rendered(CLEAN, host));
        }
    }

    @Test
    void awkwardValuesStayTextFromTheServerThroughTheSavedCopyToHadoopAndBash() {
        List<String> pieces = List.of(
                "<",
                "&",
                ">",
                "]]>",
                "\"",
                "'",
                "`touch ran`",
                "$(touch ran)",
                "\\",
                "\n",
                "\r",
                "\t",
                " ",
                "é",
                "𝄞",
                "=",
                ":",
                "#",
                "!",
                "*",
                ";");
        Random random = new Random(5670);
        List<String> values = Stream.generate(() -> random.ints(1 + random.nextInt(6), 0, pieces.size())
                        .mapToObj(pieces::get)
                        .collect(joining()))
                .limit(100)
                .toList();
        StringBuilder change = new StringBuilder("dn: " + GRID_DN + "\nchangetype: modify\n");
        for (int i = 0; i < values.size(); i++) {
            change.append(adding("hadoopProperty", "k<&é" + i + "=" + values.get(i)))
                    .append(adding("hadoopEnv", "V" + i + "=" + values.get(i)));
        }
        LdapServer server = LdapServer.Kind.SERVE.shared().load(CLEAN).modify(change.toString());
        render(server.asReader(), "--host", "node1", "--out", temp.resolve("first"))
                .succeeded();
        render(nobodyListening(), "--host", "node1").succeeded();

        HadoopConfiguration hadoop = HadoopConfiguration.ofDirectory(HadoopVersion.THREE, conf());
        assertThat(IntStream.range(0, values.size())
                        .mapToObj(i -> hadoop.raw("k<&é" + i).orElseThrow()))
                .containsExactlyElementsOf(values);
        String script =
                "cd \"$0\"; . conf/hadoop-env.sh; for i in {0..99}; do name=V$i; printf '%s\\0' \"${!name}\"; done";
        assertThat(Run.program(Map.of(), "bash", "-c", script, temp)
                        .succeeded()
                        .out()
                        .split("\0"))
                .containsExactlyElementsOf(values);
        assertThat(temp.resolve("ran")).doesNotExist();
    }

    @Test
    void noBadAnswerReplacesAGoodConfDirOrItsSavedCopy() {
        LdapServer server = LdapServer.Kind.SERVE.shared().load(CLEAN);
        render(server.asReader(), "--host", "node1").succeeded();
        List<String> good = stampsIn(conf());

        server.modify("dn: cn=jt1," + GRID_DN + "\nchangetype: delete\n");
        assertThat(render(server.asReader(), "--host", "node1").exitedWith(1).err())
                .contains("dangling-master");
        server.clear();
        assertThat(render(server.asReader(), "--host", "node1").succeeded().err())
                .contains("saved copy");
        assertThat(render(nobodyListening(), "--host", "node1", "--json")
                        .succeeded()
                        .out())
                .contains("\"fromSavedCopy\" : true");
        render(nobodyListening(), "--host", "node2", "--out", temp.resolve("other"))
                .exitedWith(4);
        render(Map.of(), "--host", "node1", "--ldif", temp.resolve("missing.ldif"))
                .exitedWith(1);

        server.load(CLEAN).modify("dn: cn=computenode1," + GRID_DN + "\nchangetype: delete\n");
        render(server.asReader(), "--host", "node1").exitedWith(5);
        render(nobodyListening(), "--host", "node1").exitedWith(4);
        assertThat(stampsIn(conf())).isEqualTo(good);
    }

    @ParameterizedTest
    @CsvSource({"../outside, 0644", "/tmp/outside, 0644", ".griddir, 0644", "tool, 4755", "container-executor.cfg, 0644"
    })
    void aFileEntryCannotLeaveTheConfDirOrGainPrivileges(String name, String mode) {
        LdapServer server = LdapServer.Kind.SERVE.shared().load(CLEAN).modify("""
                dn: cn=%s,%s
                objectClass: hadoopConfigFile
                cn: %1$s
                hadoopFileContent: x
                hadoopFileMode: %3$s
                """.formatted(name, GRID_DN, mode));

        assertThat(render(server.asReader(), "--host", "node1").exitedWith(1).err())
                .contains(name);
        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void whatWasLastRenderedIsKnownWithNoDirectoryButIsNoStandInForOne() {
        Settings settings = new Settings(
                Map.of("conf-dir", conf().toString(), "state-dir", temp + "/state", "local-dir", temp + "/local"),
                Map.of(),
                false);
        assertThat(HostFiles.lastRendered(settings)).isEmpty();
        rendered(CLEAN, "node5");
        render(Map.of(), "--ldif", CLEAN, "--host", "jt1", "--out", temp.resolve("elsewhere"))
                .succeeded();

        assertThat(HostFiles.lastRendered(settings)
                        .orElseThrow()
                        .configuration()
                        .property("mapred.job.tracker")
                        .map(Property::value))
                .contains("jt2:9101");
        render(nobodyListening(), "--host", "node5").exitedWith(4);
    }

    @Test
    void aLocalPropertyWinsAndItsFileIsNoMoreReadableThanBefore() {
        chmod(put(temp.resolve("local/core-site.xml"), xml("io.file.buffer.size=7", "s3.password=x")), "rw-r-----");
        chmod(temp.resolve("local"), "rwxr-xr-x");
        rendered(CLEAN, "node1");

        HadoopConfiguration hadoop = HadoopConfiguration.ofDirectory(HadoopVersion.ONE, conf());
        assertThat(hadoop.raw("io.file.buffer.size")).contains("7");
        assertThat(hadoop.raw("fs.default.name")).contains("hdfs://masternn:9000/");
        assertThat(modeOf(conf().resolve("core-site.xml"))).isEqualTo("rw-r-----");
        assertThat(modeOf(conf().resolve("hdfs-site.xml"))).isEqualTo("rw-r--r--");
    }

    @Test
    void aClientGetsItsChosenMasterAndNoPathOfTheHosts() {
        render(Map.of(), "--ldif", CLEAN, "--client", "-jt", "jt2").succeeded();

        HadoopConfiguration hadoop = HadoopConfiguration.ofDirectory(HadoopVersion.ONE, conf());
        assertThat(hadoop.raw("mapred.job.tracker")).contains("jt2:9101");
        assertThat(hadoop.raw("hadoop.tmp.dir")).isEmpty();
        render(Map.of(), "--ldif", CLEAN, "--client", "-jt", "jt2", "--diff", conf())
                .succeeded();
        render(Map.of(), "--ldif", CLEAN, "--client", "-jt", "jt1", "--diff", conf())
                .exitedWith(3);
        render(Map.of(), "--ldif", CLEAN, "-jt", "jt2").exitedWith(2);
    }

    private static String adding(String attribute, String value) {
        return "add: %s\n%1$s:: %s\n-\n"
                .formatted(attribute, Base64.getEncoder().encodeToString(value.getBytes(UTF_8)));
    }
}
