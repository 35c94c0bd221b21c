package org.griddir.host.daemon;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.host.state.HostLock;
import org.griddir.settings.Settings;
import org.griddir.testing.Await;
import org.griddir.testing.Needs;
import org.griddir.testing.Run;
import org.griddir.testing.ServerProcess;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Daemons on a host whose state dir is failing. */
class LostRecordsTest {
    private static final String CHANGE = "dfs.datanode.handler.count: 7";

    private final FakeHost host = new FakeHost();

    @AfterEach
    void endDaemons() {
        host.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {": >$1", "sed -i '/^read.*ipc/d' $1", "rm -r state"})
    void aDaemonWithNoUsableRecordIsStaleUntilItRestarts(String damage) {
        host.reading("boot").succeeded();
        assertThat(host.access("state/daemons/datanode")).endsWith(" rw-------");
        List<Long> before = host.jvms();
        host.sh(damage, "state/daemons/datanode");

        assertThat(host.reading("boot").succeeded().out()).contains("restart --stale");
        host.describe("hadoopDataNode", CHANGE).reading("watch", "--once").succeeded();

        assertThat(host.griddir("status").exitedWith(3).out()).containsPattern("datanode +stale .* unknown, as");
        host.reading("restart", "--stale").succeeded();
        assertThat(host.jvms()).hasSize(1).isNotEqualTo(before);
        host.griddir("status").succeeded();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDaemonThatWasStartedByHandIsAdoptedUnlessItsConfDirHasChanged(boolean changes) {
        host.variables.put("GRIDDIR_USER", System.getProperty("user.name"));
        host.reading("render").succeeded();
        host.sh("cp -rL conf by-hand; rm -r conf by-hand/.griddir; mv by-hand conf");
        startByHand();
        List<Long> before = host.jvms();
        host.reading("render", "--adopt").succeeded();
        if (changes) {
            host.describe("hadoopDataNode", CHANGE).reading("render").succeeded();
        }

        host.reading("boot").succeeded();

        assertThat(host.jvms()).isEqualTo(before);
        host.griddir("status").exitedWith(changes ? 3 : 0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mount --bind -o ro state state",
                "mount -t tmpfs -o ro none state",
                "mount -t tmpfs -o nr_inodes=1 none state; rm -r conf",
                "rm state/daemons/*; mkdir state/daemons/lock state/daemons/datanode"
            })
    void stopNeedsNoStateDir(String fault) {
        Needs.root("to mount in a namespace");
        host.reading("boot").succeeded();
        List<Object> command = new ArrayList<>(
                List.of("unshare", "-m", "sh", "-ec", "(cd \"$0\"; " + fault + "); exec \"$@\"", host.dir));
        command.addAll(ServerProcess.griddir("stop"));

        assertThat(Run.program(host.variables, command.toArray()).succeeded().out())
                .isEqualTo("datanode: stopped\n");
        assertThat(host.jvms()).isEmpty();
    }

    @Test
    void theRecordOfAnEarlierProcessSaysNothingOfOneStartedByHand() {
        host.variables.put("GRIDDIR_USER", System.getProperty("user.name"));
        host.reading("boot").succeeded();
        host.griddir("stop").succeeded();
        host.describe("hadoopDataNode", CHANGE).reading("render").succeeded();
        startByHand();

        host.describe("hadoopDataNode").reading("render").succeeded();

        assertThat(host.griddir("status").exitedWith(3).out()).contains("unknown, as");
    }

    @Test
    void aLockThatIsNeverReleasedOnlyDelaysAStop() {
        host.variables.put("GRIDDIR_CONFIG", "/dev/null");
        Settings settings = Settings.load(Map.of(), Optional.empty(), host.variables);
        List<String> events = new ArrayList<>();

        HostLock.holding(
                settings,
                events::add,
                () -> HostLock.holdingIfPossible(settings, Duration.ZERO, events::add, () -> events.add("stopped")));

        assertThat(events).anyMatch(event -> event.contains("without the lock")).endsWith("stopped");
    }

    private void startByHand() {
        host.sh(
                "JAVA_HOME=$1 hadoop/bin/hdfs --config $PWD/conf --daemon start datanode",
                System.getProperty("java.home"));
        Await.until("it runs", () -> !host.jvms().isEmpty());
    }
}
