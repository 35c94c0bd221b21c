package org.griddir.ldif;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Large input in a small heap: it works, or the refusal says why. */
class InputLimitsIT {
    private static final String GRID = """
            dn: clusterName=red
            hadoopVersion: 3
            KEYS

            dn: cn=master,clusterName=red
            objectClass: hadoopNameNode
            hostname: master
            dfs.name.dir: /data/name

            dn: cn=workers,clusterName=red
            objectClass: hadoopDataNode
            dfs.data.dir: /data/hdfs
            """;

    @TempDir
    Path folder;

    @Test
    void commentsAndBlankLinesTakeNoMoreMemoryThanTheirText() {
        Path file = file("red.ldif", grid("#", "n[1-3]") + "#\n\n\n".repeat(3_000_000));

        assertThat(inSmallHeap("check", file).succeeded().err()).contains("0 errors");
    }

    @Test
    void readingALogFileStopsAfterAHundredErrors() {
        Path log = file("namenode.log", repeat(200_000, "2024-01-01 12:00:%d INFO a block was added\n"));

        Run run = inSmallHeap("check", log).exitedWith(1);

        assertThat(run.out()).contains("Is this an LDIF file?").hasLineCount(101);
    }

    @Test
    void linesThatOnlyResembleLdifAreNotKept() {
        Path log = file("java.log", "INFO: a\n".repeat(1_000_000));

        assertThat(inSmallHeap("check", log).exitedWith(1).out())
                .contains("belongs to no entry")
                .hasLineCount(1);
    }

    @Test
    void aRangeThatDoesNotFitIsRefusedAtItsLine() {
        Path file = file("red.ldif", grid("#", "n[1-999999].a-long-domain.example.com"));

        assertThat(inSmallHeap("check", file).exitedWith(1).out())
                .contains("red.ldif:13: error[host-range]", "limit of Java's heap", "GRIDDIR_JAVA_OPTS=-Xmx");
    }

    @Test
    void groupsThatDoNotFitAreRefusedWithOneError() {
        Path file = file("red.ldif", grid("#", "n[1-3]") + repeat(200_000, "\ndn: cn=g%d,clusterName=red\n"));

        assertThat(inSmallHeap("check", file).exitedWith(1).out())
                .contains("limit of Java's heap")
                .hasLineCount(1);
    }

    @Test
    void aPlanDoesNotListEveryHostForEveryKey() {
        Path before = file("old.ldif", grid(repeat(1500, "site.key%d: 1\n"), "n[1-15000]"));
        Path after = file("new.ldif", grid(repeat(1500, "site.key%d: 2\n"), "n[1-15000]"));

        assertThat(inSmallHeap("plan", "--ldif", before, after).succeeded().out())
                .contains("n[1-15000]", "site.key1500");
    }

    @Test
    void tooManyKindsOfHostAreRefusedBeforeTheyAreChecked() {
        String ownValues = repeat(3000, "\ndn: cn=n%d,clusterName=red\nhostname: n%d\nsite.own: %d\n");
        Path file = file("red.ldif", grid(repeat(1000, "site.key%d: 1\n"), "n[1-3000]") + ownValues);

        assertThat(inSmallHeap("check", file).exitedWith(1).err())
                .contains("3001 kinds of host", "limit of Java's heap");
    }

    @Test
    void aHeapThatFillsAnywayIsReportedWithNoStackTrace() {
        Path file = file("red.ldif", "#".repeat(60 << 20));

        assertThat(inSmallHeap("check", file).exitedWith(1).err())
                .contains("limit of Java's heap")
                .hasLineCount(1);
    }

    @Test
    void importRefusesASiteFileAboveItsLimit() {
        file("core-site.xml", "<configuration/>");
        Path large = file("hdfs-site.xml", "<configuration/>" + "\n".repeat(16 << 20));

        Run run = Run.griddir("import", "--grid", "red", "n1=" + large.getParent())
                .exitedWith(1);

        assertThat(run.err()).contains(large.toString(), "16 MB");
        assertThat(run.out()).isEmpty();
    }

    private Run inSmallHeap(Object... arguments) {
        return Run.program(
                Map.of("GRIDDIR_CONFIG", "/dev/null", "GRIDDIR_JAVA_OPTS", "-Xmx64m", "GRIDDIR_CLASS_DATA", "off"),
                Stream.concat(Stream.of("bootstrap/griddir"), Stream.of(arguments))
                        .toArray());
    }

    private Path file(String name, String text) {
        return Scratch.write(folder.resolve(name), text);
    }

    private static String grid(String keys, String hosts) {
        return GRID.replace("KEYS", keys) + "hostname: " + hosts + "\n";
    }

    private static String repeat(int count, String format) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(number -> format.replace("%d", Integer.toString(number)))
                .collect(joining());
    }
}
