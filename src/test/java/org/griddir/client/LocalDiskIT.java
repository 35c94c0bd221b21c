package org.griddir.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.griddir.model.HadoopVersion;
import org.griddir.testing.HadoopInstall;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Run;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real Hadoop's file system shell on a grid that has no NameNode. */
@Tag("live")
@Tag("client")
class LocalDiskIT {
    @ParameterizedTest
    @CsvSource({"ONE, old-batch", "THREE, batch"})
    void noWayToAGridLetsAPlainPathReachTheLocalDisk(HadoopVersion version, String grid, @TempDir Path home) {
        String script = """
                mkdir -p ~/conf ~/dir; echo mine >~/dir/file
                echo '. %s' >~/conf/hadoop-env.sh
                hadoop fs -grid %2$s -rmr ~/dir; echo "hook $?"
                griddir canary %2$s; echo "canary $?"
                griddir exec %2$s -- hadoop fs -rmr ~/dir || echo "exec failed"
                griddir render --client --grid %2$s --out ~/gateway >&2
                hadoop --config ~/gateway fs -rmr ~/dir || echo "render failed"
                griddir render --host %2$s-master --out ~/host >&2
                hadoop --config ~/host fs -rmr ~/dir || echo "host failed"
                hadoop --config ~/host fs -cat "file:$HOME/dir/file"
                eval "$(griddir env %2$s)"
                hadoop fs -rmr ~/dir || echo "env failed"
                hadoop fs -cat "file:$HOME/dir/file"
                """.formatted(LauncherScript.HOOK, grid);
        String path = HadoopInstall.of(version).home() + "/bin:" + LauncherScript.PATH.getParent() + ":"
                + System.getenv("PATH");
        LdapServer directory = LdapServer.Kind.SERVE.shared().load(Workstation.COMPUTE_ONLY);

        Run run = LauncherScript.bash(
                LauncherScript.variables(
                        home,
                        "PATH",
                        path,
                        "JAVA_HOME",
                        System.getProperty("java.home"),
                        "HADOOP_HOME",
                        "",
                        "HADOOP_CONF_DIR",
                        home + "/conf",
                        "HADOOP_CLIENT_OPTS",
                        "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
                        "GRIDDIR_STATE_DIR",
                        home + "/state",
                        "GRIDDIR_URL",
                        directory.url(),
                        "GRIDDIR_TIMEOUT",
                        "120"),
                script);

        assertThat(home.resolve("dir/file")).exists();
        assertThat(run.succeeded().out())
                .as(run.err())
                .isEqualTo("hook 1\ncanary 1\nexec failed\nrender failed\nhost failed\nmine\nenv failed\nmine\n");
        assertThat(run.err()).contains("grid " + grid + " has no file system", "grid-has-no-file-system");
    }
}
