package org.griddir.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.griddir.service.hadoop.DefaultLogging;
import org.griddir.testing.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClientDirTest {
    private Workstation user;

    @BeforeEach
    void sitDown(@TempDir Path dir) {
        user = new Workstation(dir.resolve("bob's $HOME"));
    }

    @Test
    void loggingAndProfilesAreTheUsersOwn() throws IOException {
        Path logging = user.write("mine/log4j.properties", "");
        Path profile = user.write("mine/shellprofile.d/a.sh", "");
        user.write("mine/core-site.xml", "mine");
        user.variables.put("HADOOP_CONF_DIR", logging.getParent().toString());

        Path dir = confDir("blue").path();

        assertThat(dir.resolve("log4j.properties").toRealPath()).isEqualTo(logging.toRealPath());
        assertThat(dir.resolve("shellprofile.d/a.sh").toRealPath()).isEqualTo(profile.toRealPath());
        assertThat(dir.resolve("core-site.xml")).content().contains("hdfs://main");
    }

    @Test
    void aUserWithNoConfDirStillGetsLoggingAndAJava() {
        Path dir = confDir("red").path();

        assertThat(dir.resolve("log4j.properties")).hasContent(DefaultLogging.TEXT);
        assertThat(afterEnvFile(dir, "$JAVA_HOME")).isNotBlank();
    }

    @Test
    void theUsersEnvFileRunsButCannotRedirectTheCallAndTheDirectorysNeverRuns() {
        user.write("one/conf/hadoop-env.sh", "MINE=yes; export HADOOP_CONF_DIR=/elsewhere");

        Path dir = confDir("red").path();

        assertThat(afterEnvFile(dir, "$MINE,$FROM_THE_DIRECTORY,$HADOOP_CONF_DIR"))
                .isEqualTo("yes,," + dir + "\n");
    }

    @Test
    void aShellThatIsOnOneGridAlreadyKeepsTheUsersOwnFiles() {
        user.variables.put(
                "HADOOP_CONF_DIR",
                user.write("mine/hadoop-env.sh", "MINE=yes$MINE").getParent().toString());
        Path red = confDir("red").path();
        user.variables.put("HADOOP_CONF_DIR", red.toString());

        assertThat(confDir("red").path()).isEqualTo(red);
        assertThat(afterEnvFile(confDir("green").path(), "$MINE")).isEqualTo("yes\n");
    }

    @Test
    void anotherVersionsInstallLeavesNoTrace() {
        user.variables.putAll(Map.of(
                "HADOOP_HOME", user.hadoop3.toString(),
                "HADOOP_COMMON_HOME", user.hadoop3.toString(),
                "HADOOP_ENV_PROCESSED", "true",
                "HADOOP_CONF_DIR",
                        user.write("mine/hadoop-env.sh", "MINE=three")
                                .getParent()
                                .toString()));
        user.write("one/conf/hadoop-env.sh", "MINE=one");

        ClientDir dir = confDir("red");

        assertThat(dir.environment().variables())
                .containsEntry("HADOOP_HOME", user.hadoop1.toString())
                .containsEntry("PATH", user.hadoop1 + "/bin:/usr/bin:/bin")
                .doesNotContainKeys("HADOOP_COMMON_HOME", "HADOOP_ENV_PROCESSED");
        assertThat(afterEnvFile(dir.path(), "$MINE")).isEqualTo("one\n");
    }

    @Test
    void theExportLineNeedsNoHadoopAndIsReadBackByAShell() {
        user.settings.clear();
        ClientDir dir = confDir("red");
        String line = dir.environment().script();

        assertThat(line).startsWith("export HADOOP_CONF_DIR=").doesNotContain("PATH");
        assertThat(Run.program(Map.of(), "sh", "-c", line + "; printenv HADOOP_CONF_DIR")
                        .out())
                .isEqualTo(dir.path() + "\n");
    }

    @Test
    void theWayToAnotherGridsFilesIsTold() {
        user.client().confDir(Workstation.target("blue", ""), List.of("cyan"));

        assertThat(user.notes).containsExactly("The files of cyan are at hdfs://main-cyan/");
    }

    @Test
    void concurrentFirstCallsAllFindTheWholeConfDir() {
        assertThat(IntStream.range(0, 16)
                        .parallel()
                        .mapToObj(call -> Workstation.read(confDir("red").path().resolve("core-site.xml"))))
                .allMatch(text -> text.contains("red-nn"));
    }

    private ClientDir confDir(String grid) {
        return user.client().confDir(grid, Optional.empty());
    }

    private static String afterEnvFile(Path dir, String expression) {
        return Run.program(
                        Map.of("HADOOP_CONF_DIR", dir.toString(), "JAVA_HOME", ""),
                        "sh",
                        "-c",
                        ". \"$HADOOP_CONF_DIR/hadoop-env.sh\"; echo \"" + expression + "\"")
                .succeeded()
                .out();
    }
}
