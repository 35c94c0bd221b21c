package org.griddir.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.griddir.testing.Await;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** show --live and roll, against a remote shell that plays hosts in every state. */
class RemoteHostsTest {
    private static final String GRID = """
            dn: clusterName=red

            dn: cn=master,clusterName=red
            objectClass: hadoopResourceManager
            hostname: rm

            dn: cn=workers,clusterName=red
            objectClass: hadoopNodeManager
            hostname: %s
            """;
    private static final String SHELL = """
            host=$1 daemon=nodemanager grid=red
            [ "$host" != rm ] || daemon=resourcemanager
            [ "$3" = status ] || { echo "$*" >>"$0.calls"; [ "$host" != stale2 ]; exit; }
            case $host in
              hung) exec sleep 600 ;;
              refused) echo "ssh: connect to host refused port 22: Connection refused" >&2; exit 255 ;;
              garbled) printf '{\\n "grid" : '; exit ;;
              stranger) grid=green ;;
              offline) printf '{\\n "grid" : "red", "fromSavedCopy" : true }'; exit ;;
            esac
            case $host in stale*) state=stale changed='"$JAVA_HOME"' ;; down) state=stopped ;; *) state=running ;; esac
            printf 'Welcome {home}\\n{\\n "grid" : "%s", "daemons" : [ { "name" : "%s", "state" : "%s", "changed" : [ %s ] } ]\\n}\\nBye\\n' \\
              $grid $daemon $state "$changed"
            """;

    @TempDir
    Path dir;

    @Test
    void eachHostIsCurrentStaleDownOrSilentAndSaysWhy() {
        String tree = griddir("fine,stale[1-3],down,refused,garbled,stranger,offline", "show", "--live")
                .succeeded()
                .out();

        assertThat(tree)
                .containsPattern("current +2 hosts +fine,rm\n")
                .containsPattern("stale +3 hosts +stale\\[1-3] +nodemanager stale \\(\\$JAVA_HOME\\)")
                .containsPattern("down +1 host +down +nodemanager stopped")
                .containsPattern("silent +1 host +refused +ssh: connect")
                .containsPattern("silent +1 host +offline +it cannot read the directory")
                .containsPattern("silent +1 host +garbled +its answer is not")
                .containsPattern("silent +1 host +stranger +it answers for grid \"green\"");
    }

    @Test
    void aHostThatHangsIsSilentAndLeavesNoProcess() throws IOException {
        JsonNode live = new ObjectMapper()
                .readTree(griddir("hung", "show", "--live", "--json", "--host-timeout", 2)
                        .succeeded()
                        .out())
                .at("/grids/0/live");

        assertThat(live.at("/hosts/0/state").asText()).isEqualTo("silent");
        assertThat(live.at("/hosts/0/reason").asText()).isEqualTo("no answer within 2 s");
        Await.until(
                "its shell is gone",
                () -> ProcessHandle.current()
                        .descendants()
                        .noneMatch(
                                child -> child.info().commandLine().orElse("").endsWith("sleep 600")));
    }

    @Test
    void thePageIsColouredByState() {
        griddir("stale1,down", "show", "--live", "--html", dir.resolve("red.html"))
                .succeeded();

        assertThat(dir.resolve("red.html")).content().contains("stale1 (stale)", "down (down)", "rm (current)");
    }

    @Test
    void aRollStopsAtTheFirstFailure() {
        Run roll = griddir("fine,down,stale[1-3]", "roll", "red", "--stale").exitedWith(1);

        assertThat(roll.err()).contains("the nodemanager on down did not stay up");
        assertThat(griddir("fine,stale[1-3]", "roll", "red", "--stale")
                        .exitedWith(1)
                        .err())
                .contains("the restart on stale2 failed");
        assertThat(Scratch.read(dir.resolve("shell.calls")).lines().filter(call -> call.contains("restart")))
                .containsExactly(
                        "down griddir restart nodemanager",
                        "stale1 griddir restart nodemanager",
                        "stale2 griddir restart nodemanager");
    }

    @Test
    void aDryRunChangesNothingAndNamesWhomItCouldNotAsk() {
        Run roll = griddir("fine,stale1,refused", "roll", "red", "--dry-run", "--batch", 9)
                .exitedWith(1);

        assertThat(roll.out()).isEqualTo("1/1: nodemanager on fine,stale1\n");
        assertThat(roll.err()).contains("left out, because they gave no answer: refused");
        assertThat(dir.resolve("shell.calls")).doesNotExist();
    }

    @Test
    void onlyWorkersCanBeDecommissioned() {
        assertThat(griddir("fine", "decommission", "red", "fin").exitedWith(1).err())
                .contains("has no worker fin", "fine");
        assertThat(griddir("fine", "decommission", "red", "rm").exitedWith(1).err())
                .contains("has no worker rm");
    }

    @Test
    void aWorkerWithNoBlocksIsRetiredAndTakenBackThroughItsMaster() {
        assertThat(griddir("fine", "decommission", "red", "fine").succeeded().out())
                .contains("fine: decommissioned");
        assertThat(griddir("fine", "decommission", "red", "fine", "--undo")
                        .succeeded()
                        .out())
                .contains("fine: back in service");

        assertThat(Scratch.read(dir.resolve("shell.calls")).lines())
                .containsExactly("rm griddir watch --once", "rm griddir watch --once", "fine griddir boot");
    }

    private Run griddir(String workers, Object... arguments) {
        LdapServer directory =
                LdapServer.Kind.SERVE.shared().load(Scratch.write(dir.resolve("red.ldif"), GRID.formatted(workers)));
        Map<String, String> variables = new TreeMap<>(directory.asWriter());
        variables.put("GRIDDIR_REMOTE_SHELL", "sh " + Scratch.write(dir.resolve("shell"), SHELL));
        return Run.griddir(variables, arguments);
    }
}
