package org.griddir.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.griddir.testing.Folders.put;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.griddir.testing.Needs;
import org.griddir.testing.Run;
import org.griddir.testing.ServerProcess;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A render with no --host, on a host of the test's own making. */
class IdentityIT {
    @TempDir
    Path temp;

    @ParameterizedTest
    @CsvSource({
        "'10.9.8.7 node1.example.com node1', 'node1, node1.example.com', 0, for node1.example.com of",
        "'127.0.0.1 localhost node1', 'localhost, node1', 0, for node1 of",
        "'', '10.9.8.7, 127.0.0.1', 0, for 10.9.8.7 of",
        "'', 127.0.0.1, 5, 'Names tried: node1, 10.9.8.7.'"
    })
    void aHostIsTheFirstOfItsNamesThatIsListed(String hostsFile, String listed, int exitCode, String expected) {
        Needs.root("to make a host in namespaces");
        Path ip = Needs.program("ip", "iproute2");
        Path grid = put(temp.resolve("red.ldif"), """
                dn: clusterName=red
                objectClass: hadoopGlobalConfig

                dn: cn=workers,clusterName=red
                objectClass: hadoopDataNode
                hostname: %s
                """.formatted(listed));
        String script = """
                set -e
                echo Node1 >/proc/sys/kernel/hostname
                mount --bind %s /etc/hosts
                %s link set lo up
                %2$s address add 10.9.8.7/32 dev lo
                exec "$@"
                """.formatted(put(temp.resolve("hosts"), hostsFile + "\n"), ip);
        List<Object> command = new ArrayList<>(List.of("unshare", "-nmu", "bash", "-c", script, "bash"));
        command.addAll(ServerProcess.griddir(
                "render", "--ldif", grid, "--out", temp.resolve("conf"), "--local-dir", temp.resolve("local")));
        Run run = Run.program(Map.of(), command.toArray()).exitedWith(exitCode);

        assertThat(run.out() + run.err()).contains(expected);
    }
}
