package org.griddir.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.griddir.testing.Folders.chmod;
import static org.griddir.testing.Folders.put;
import static org.griddir.testing.Folders.stampsIn;
import static org.griddir.testing.Folders.xml;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.griddir.testing.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffTest {
    @TempDir
    Path temp;

    private Path live;

    @BeforeEach
    void writeLiveDir() {
        live = temp.resolve("live");
        put(live.resolve("core-site.xml"), xml("fs.default.name=hdfs://nn:8020"));
    }

    private Run render(String gridLines, Object... arguments) {
        Path grid = put(temp.resolve("red.ldif"), """
                dn: cn=master,clusterName=red
                objectClass: hadoopNameNode
                hostname: nn

                dn: clusterName=red
                objectClass: hadoopGlobalConfig
                """ + gridLines + "\n");
        Stream<Object> usual = Stream.of(
                "render",
                "--ldif",
                grid,
                "--host",
                "nn",
                "--state-dir",
                temp.resolve("state"),
                "--local-dir",
                temp.resolve("local"));
        return Run.griddir(Stream.concat(usual, Stream.of(arguments)).toArray());
    }

    private Run diff(String gridLines) {
        return render(gridLines, "--diff", live);
    }

    @Test
    void spellingLayoutAndIdleAdditionsAreNoChangeAndNothingIsWritten() {
        put(live.resolve("core-site.xml.bak"), "old");
        List<String> before = stampsIn(live);

        assertThat(diff("dfs.replication: 3").succeeded().out())
                .contains(
                        "dfs.replication = 3 (what Hadoop used anyway)", "(excludes no host)", "Nothing would change");
        assertThat(stampsIn(live)).isEqualTo(before);
        assertThat(temp.resolve("state")).doesNotExist();
    }

    @Test
    void valuesFinalityAndFilesAreChanges() {
        put(live.resolve("hdfs-site.xml"), xml("dfs.replication=2", "!dfs.a=1", "dfs.b=1"));
        put(live.resolve("rack.py"), "print()");

        assertThat(diff("dfs.replication: 1\ndfs.a: 1\ndfs.c: new")
                        .exitedWith(3)
                        .out()
                        .lines())
                .contains(
                        "~ hdfs-site.xml: dfs.replication = 2 -> 1",
                        "~ hdfs-site.xml: dfs.a = 1 (final) -> 1",
                        "- hdfs-site.xml: dfs.b = 1",
                        "+ hdfs-site.xml: dfs.c = new",
                        "- rack.py",
                        "5 changes.");
    }

    @Test
    void aKeyThatMovesIsAChangeOnlyIfHadoopsDefaultUsedToHideIt() {
        put(live.resolve("hdfs-site.xml"), xml("hadoop.tmp.dir=/scratch"));
        diff("hadoop.tmp.dir: /scratch").succeeded();

        put(live.resolve("core-site.xml"), xml("fs.defaultFS=hdfs://nn:8020", "dfs.replication=2"));
        diff("hadoop.tmp.dir: /scratch\ndfs.replication: 2").exitedWith(3);
    }

    @Test
    void aVariableIsAChangeThoughGriddirsOwnLinesAreNot() {
        assertThat(diff("hadoopEnv: HADOOP_HEAPSIZE_MAX=4g").exitedWith(3).out())
                .contains("+ hadoop-env.sh\n");
    }

    @Test
    void aLineAppendedByHandToARenderedScriptShows() throws IOException {
        Path conf = temp.resolve("conf");
        render("", "--out", conf).succeeded();
        assertThat(render("", "--diff", conf).succeeded().out()).isEqualTo("Nothing would change for Hadoop.\n");

        Files.writeString(conf.resolve("hadoop-env.sh"), "export A=1\n", StandardOpenOption.APPEND);
        assertThat(render("", "--diff", conf).exitedWith(3).out()).contains("~ hadoop-env.sh");
    }

    @Test
    void anOwnIdThatSomebodySetIsAChange() {
        diff("dfs.ha.namenode.id: nn2").exitedWith(3);
    }

    @Test
    void secretsAndLocalValuesAreHiddenAndControlCharactersSpeltOut() {
        put(live.resolve("hdfs-site.xml"), xml("dfs.store.password=hunter2", "dfs.text=a\nb"));
        chmod(put(temp.resolve("local/yarn-site.xml"), xml("innocent=hunter3")), "rw-------");

        assertThat(diff("").exitedWith(3).out())
                .contains("dfs.store.password", "innocent", "a\\nb")
                .doesNotContain("hunter");
        assertThat(render("", "--diff", live, "--json").exitedWith(3).out())
                .contains("\"changed\" : true", "\"key\" : \"innocent\"")
                .doesNotContain("hunter");
    }

    @Test
    void aFolderThatIsNotThereIsAMistakeAndNoDifference() {
        assertThat(render("", "--diff", temp.resolve("typo")).exitedWith(1).err())
                .contains("typo does not exist");
    }
}
