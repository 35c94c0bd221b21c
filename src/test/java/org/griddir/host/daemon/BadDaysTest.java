package org.griddir.host.daemon;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.griddir.os.ProcFiles;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.testing.Await;
import org.griddir.testing.Needs;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.griddir.testing.ServerProcess;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Killed and concurrent boots, and processes that only look like daemons. */
class BadDaysTest {
    private static final String DATA_NODE = HdfsDaemons.DATA_NODE.mainClasses().get(0);

    private final FakeHost host = new FakeHost();

    @AfterEach
    void endDaemons() {
        host.close();
    }

    @Test
    void bootsAtOnceStartOneDaemonWhichDoesNotHoldTheLock() {
        List<CompletableFuture<Run>> boots = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> Run.program(host.variables, bootCommand().toArray()), task -> new Thread(task).start()))
                .limit(3)
                .toList();

        assertThat(boots.stream().map(boot -> boot.join().succeeded().out()))
                .filteredOn(out -> out.contains(": started"))
                .hasSize(1);
        assertThat(host.jvms()).hasSize(1);
        assertThat(host.reading("boot").succeeded().err()).isEmpty();
    }

    /** Each path appears at another step of a boot. */
    @ParameterizedTest
    @ValueSource(strings = {"state/daemons/lock", "conf", "disks", "state/run", "state/daemons/datanode"})
    void aBootThatIsKilledIsFinishedByTheNext(String step) throws IOException {
        try (ServerProcess boot = new ServerProcess(host.dir.resolve("boot.log"), host.variables, bootCommand())) {
            while (!Files.exists(host.dir.resolve(step))
                    && ProcessHandle.of(boot.pid()).isPresent()) {
                Thread.onSpinWait();
            }
        }

        host.reading("boot").succeeded();

        assertThat(host.jvms()).hasSize(1);
        assertThat(host.access("disks/tmp/dfs/data")).isEqualTo(FakeHost.USER + " rwx------");
        host.griddir("status").succeeded();
    }

    @Test
    void aScriptThatAKilledBootLeftRunningIsWaitedFor() {
        host.describe(
                "hadoopDataNode",
                host.environmentFile(
                        "if [ -n \"$HADOOP_ENV_PROCESSED\" ]; then echo >>DIR/open/calls; until [ -e DIR/go ]; do sleep 0.1; done; fi"));
        try (ServerProcess boot = new ServerProcess(host.dir.resolve("boot.log"), host.variables, bootCommand())) {
            boot.await("the script runs", () -> Files.exists(host.dir.resolve("open/calls")));
        }

        try (ServerProcess next = new ServerProcess(host.dir.resolve("next.log"), host.variables, bootCommand())) {
            next.await(
                    "it has the lock",
                    () -> Scratch.read(Path.of("/proc/locks")).contains(" " + next.pid() + " "));
            host.sh("touch go");
            Await.until("it has found the daemon", () -> next.log().contains("datanode: already running"));
        }

        assertThat(host.dir.resolve("open/calls")).hasContent("\n");
        assertThat(host.jvms()).hasSize(1);
    }

    @Test
    void aReusedPidIsNeitherSignalledNorInTheWay() {
        try (FakeHost other = new FakeHost()) {
            other.reading("boot").succeeded();
            List<Long> others = other.jvms();
            host.reading("render").succeeded();
            host.sh(
                    "install -d -o $1 state/run/$1; echo $2 >state/run/$1/hadoop-red-datanode.pid",
                    FakeHost.USER,
                    others.get(0));

            host.griddir("status").exitedWith(3);
            host.griddir("stop").succeeded();
            assertThat(host.reading("boot").succeeded().out()).contains("datanode: started");
            host.griddir("stop").succeeded();

            assertThat(other.jvms()).isEqualTo(others);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            java | -cp DIR/conf                           | true
            java | -classpath DIR/x.jar:DIR/open:DIR/link/ | true
            grep | -cp DIR/conf                           | false
            java | -cp DIR/other:DIR/conf                 | false
            java | -cp DIR/conf2                          | false
            java | -cp DIR/conf -format                   | false
            """)
    void aProcessIsTheDaemonOnlyIfItsCommandLineSaysSo(String program, String options, boolean isTheDaemon) {
        host.variables.put("GRIDDIR_USER", System.getProperty("user.name"));
        host.reading("render").succeeded();
        host.sh("ln -s conf link; mkdir other conf2; touch other/core-site.xml");

        try (ServerProcess process = lookAlike(program, options)) {
            host.griddir("status").exitedWith(isTheDaemon ? 0 : 3);
            host.griddir("stop").succeeded();

            assertThat(ProcFiles.commandLine(process.pid()).isEmpty()).isEqualTo(isTheDaemon);
        }
    }

    @Test
    void anotherUsersLookAlikeIsNeitherSignalledNorInTheWay() {
        Needs.root("to run processes as two users");
        host.reading("render").succeeded();

        try (ServerProcess process = lookAlike("java", "-cp DIR/conf")) {
            assertThat(host.reading("boot").succeeded().out()).contains("datanode: started");
            host.griddir("stop").succeeded();

            assertThat(ProcFiles.commandLine(process.pid())).isNotEmpty();
        }
    }

    @Test
    void aDaemonIsStillFoundAfterItsUserSettingChanges() {
        Needs.root("to run processes as two users");
        host.reading("boot").succeeded();
        host.variables.put("GRIDDIR_USER", "root");

        assertThat(host.griddir("status").exitedWith(3).out()).contains("stale", "changed: user");
        host.griddir("stop").succeeded();

        assertThat(host.jvms()).isEmpty();
    }

    @Test
    void aDamagedRecordDoesNotKeepADaemonFromBeingStopped() {
        host.reading("boot").succeeded();
        Scratch.write(host.dir.resolve("state/daemons/datanode"), "uid=\\u12");

        host.griddir("stop").succeeded();

        assertThat(host.jvms()).isEmpty();
    }

    /** A shell that waits for input, under the given name and arguments. */
    private ServerProcess lookAlike(String program, String options) {
        String script = "exec -a $0 bash -c read " + options.replace("DIR", host.dir.toString()) + " " + DATA_NODE;
        ServerProcess process =
                new ServerProcess(host.dir.resolve("look-alike.log"), Map.of(), List.of("bash", "-c", script, program));
        return process.await(
                "it has its name",
                () -> ProcFiles.commandLine(process.pid()).get(0).equals(program));
    }

    private List<Object> bootCommand() {
        return ServerProcess.griddir("boot", "--ldif", host.ldif());
    }
}
