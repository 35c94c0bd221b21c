package org.griddir.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.griddir.model.HadoopVersion;
import org.griddir.testing.LdapServer;
import org.griddir.testing.LiveGrid;
import org.griddir.testing.Needs;
import org.griddir.testing.Run;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * What a person with no Hadoop configuration types to Hadoop 1's real {@code hadoop}, against two live grids. Under
 * root, that person is another user than the daemons'.
 */
@Tag("live")
@Tag("client")
class LiveGridsIT {
    private static final boolean ROOT = System.getProperty("user.name").equals("root");
    private static final String USER = ROOT ? "nobody" : System.getProperty("user.name");

    private static LdapServer directory;
    private static LiveGrid red;
    private static LiveGrid green;
    private static Path home;

    @BeforeAll
    static void bootTwoGrids() {
        directory = LdapServer.Kind.SERVE.start();
        red = new LiveGrid(HadoopVersion.ONE, directory, """
                dn: clusterName=red
                objectClass: hadoopGlobalConfig

                dn: cn=jt1,clusterName=red
                objectClass: hadoopNameNode, hadoopJobTracker, hadoopDataNode, hadoopTaskTracker
                hostname: @1
                mapred.reduce.tasks: 2
                mapred.system.dir: /system/jt1

                dn: cn=jt2,clusterName=red
                objectClass: hadoopJobTracker
                hostname: @2
                mapred.system.dir: /system/jt2
                """);
        green = new LiveGrid(HadoopVersion.ONE, directory, """
                dn: clusterName=green
                objectClass: hadoopGlobalConfig

                dn: cn=all,clusterName=green
                objectClass: hadoopNameNode, hadoopJobTracker, hadoopDataNode, hadoopTaskTracker
                hostname: @1
                """);
        Stream.of(red, green).parallel().forEach(LiveGridsIT::startWithAFolderForTheUser);
        home = red.dir().resolve("home");
        settleIn();
    }

    @AfterAll
    static void stop() {
        Stream.of(red, green).filter(Objects::nonNull).forEach(LiveGrid::close);
        directory.close();
    }

    @Test
    void gridsAreListed() {
        assertThat(type("hadoop listgrids").succeeded().out()).isEqualTo("green\nred\n");
    }

    @Test
    void aJobRunsOnTheChosenJobTrackerAloneWithItsDefaults() {
        type("echo to be or not to be | hadoop fs -put - red:/my/in").succeeded();

        type("hadoop job -grid red -jt jt1 -jar examples.jar wordcount /my/in /my/out")
                .succeeded();

        assertThat(type("hadoop fs -cat 'red:/my/out/part-r-0000[01]' | sort").out())
                .isEqualTo("be\t2\nnot\t1\nor\t1\nto\t2\n");
        assertThat(type("hadoop fs -ls red:/my/out").out()).contains("part-r-00001", USER);
        assertThat(type("hadoop job -grid red -jt jt1 -list all").out()).contains("job_", USER);
        assertThat(type("hadoop job -grid red -jt jt2 -list all").succeeded().out())
                .doesNotContain("job_");
    }

    @Test
    void aCopyHasTheSameBytes() {
        type("""
                set -e
                mkdir dir; head -c 300000 /dev/urandom >'dir/a b'
                hadoop fs -put dir red:/my/dir
                hadoop distcp red:/my/dir green:/my/dir
                hadoop fs -cat 'green:/my/dir/a b' | cmp - 'dir/a b'
                """).succeeded();

        assertThat(green.host(1).run("hadoop", "fs", "-ls", "/my/dir").out()).contains("300000", "/my/dir/a b");
    }

    @Test
    void aFailingJobsExitCodeComesThrough() {
        Run run = type("hadoop job -grid green -jar examples.jar wordcount '/no such $(thing)' /my/never");

        assertThat(run.exitedWith(255).err()).contains("Input path does not exist", "/no such $(thing)");
    }

    private static void startWithAFolderForTheUser(LiveGrid grid) {
        grid.start();
        grid.host(1).run("hadoop", "fs", "-mkdir", "/my").succeeded();
        grid.host(1).run("hadoop", "fs", "-chown", USER, "/my").succeeded();
    }

    // The checkout may lie where only its owner can go, so the user gets copies.
    private static void settleIn() {
        String script = """
                set -e; mkdir -p ~/conf ~/griddir/lib
                cp -r bootstrap ~/griddir; cp target/griddir.jar ~/griddir/lib
                cp -rL "$1" ~/hadoop; cp "$2" ~/examples.jar
                echo '. ~/griddir/bootstrap/hadoop-hook.sh' >~/conf/hadoop-env.sh
                chown -R "$3" ~
                """;
        Run.program(
                        Map.of("HOME", home.toString()),
                        "bash",
                        "-c",
                        script,
                        "-",
                        red.install().home(),
                        red.install().examplesJar(),
                        USER)
                .succeeded();
    }

    private static Run type(String script) {
        List<String> command = new ArrayList<>();
        if (ROOT) {
            command.addAll(List.of(Needs.program("runuser", "util-linux").toString(), "-u", USER, "--"));
        }
        command.addAll(List.of(
                "env",
                "-i",
                "-C",
                home.toString(),
                "HOME=" + home,
                "PATH=" + home + "/hadoop/bin:" + System.getProperty("java.home") + "/bin:/usr/bin:/bin",
                "HADOOP_CONF_DIR=" + home + "/conf",
                "HADOOP_CLIENT_OPTS=" + red.jvmOptions(),
                "GRIDDIR_CONFIG=/dev/null",
                "GRIDDIR_URL=" + directory.url(),
                "GRIDDIR_TIMEOUT=120",
                "bash",
                "-c",
                script));
        return Run.program(Map.of(), command.toArray());
    }
}
