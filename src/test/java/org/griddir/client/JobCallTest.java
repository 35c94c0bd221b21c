package org.griddir.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.griddir.client.Workstation.argumentsOf;
import static org.griddir.client.Workstation.confDirOf;
import static org.griddir.client.Workstation.propertiesOf;
import static org.griddir.client.Workstation.target;
import static org.griddir.client.Workstation.words;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import org.griddir.model.Failure;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobCallTest {
    private Workstation user;

    @BeforeEach
    void sitDown(@TempDir Path home) {
        user = new Workstation(home);
    }

    @Test
    void aJarGoesToTheChosenMasterWithItsJobDefaults() {
        Invocation call = job("red", "jt2", "-jar wc.jar Main -grid green:/in");

        assertThat(call.command().get(0)).isEqualTo(user.hadoop1 + "/bin/hadoop");
        assertThat(argumentsOf(call)).isEqualTo("jar wc.jar Main -grid green:/in");
        assertThat(propertiesOf(call))
                .containsEntry("mapred.job.tracker", "red-jt2:9001")
                .containsEntry("mapred.reduce.tasks", "7");
    }

    @Test
    void otherRequestsGoThroughTheScriptThatHasThemInThatVersion() {
        Invocation call = job("cyan", "adhoc", "-kill job_1");

        assertThat(call.command().get(0)).isEqualTo(user.hadoop3 + "/bin/mapred");
        assertThat(argumentsOf(call)).isEqualTo("job -kill job_1");
        assertThat(propertiesOf(call).values()).anyMatch(value -> value.startsWith("cyan-adhoc"));
        assertThat(propertiesOf(call).values()).noneMatch(value -> value.contains("cyan-batch"));
    }

    @Test
    void theGridOfTheSettingsAndItsOnlyMasterNeedNoNaming() {
        user.settings.put("grid", "GREEN");

        assertThat(propertiesOf(job("", "", "-list"))).containsEntry("mapred.job.tracker", "green-master:9001");
    }

    @Test
    void anAddressNeedsNoChoiceOfMaster() {
        assertThat(argumentsOf(job("red", "", "-jt other:9001 -list"))).isEqualTo("job -jt other:9001 -list");
    }

    @Test
    void aPropertyBeforeTheJarBeatsTheMastersForThatJobAlone() {
        Invocation plain = job("red", "jt1", "-jar wc.jar");
        Invocation special = job("red", "jt1", "-D mapreduce.job.reduces=11 -Dmy.key=a=b -jar wc.jar");

        assertThat(propertiesOf(special))
                .containsEntry("mapred.reduce.tasks", "11")
                .containsEntry("my.key", "a=b");
        assertThat(propertiesOf(plain)).containsEntry("mapred.reduce.tasks", "3");
    }

    @Test
    void theConfDirsOfOldJobsAreRemoved() throws IOException {
        Path old = confDirOf(job("green", "", "-Dday=1 -jar wc.jar"));
        Path recent = confDirOf(job("green", "", "-Dday=2 -jar wc.jar"));
        Files.setLastModifiedTime(old, FileTime.from(Instant.now().minus(Duration.ofDays(31))));

        job("green", "", "-Dday=3 -jar wc.jar");

        assertThat(old).doesNotExist();
        assertThat(recent).exists();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            red   | ''  | -jar a.jar                | several JobTrackers: jt1, jt2. Choose one with -jt
            cyan  | ''  | -list                     | several ResourceManagers: adhoc, batch
            red   | jt3 | -list                     | jt1, jt2
            attic | ''  | -jar a.jar                | has no ResourceManager
            ''    | ''  | -list                     | name a grid with -grid
            gren  | ''  | -list                     | Did you mean "green"? The grids are: attic, blue
            green | ''  | -jar                      | -jar needs
            green | ''  | -D a=b                    | say what to do
            green | ''  | -D a -jar a.jar           | KEY=VALUE
            green | ''  | -libjars b.jar -jar a.jar | Put -libjars among the job's own arguments
            """)
    void aMistakeIsExplained(String grid, String jobMaster, String line, String message) {
        assertThatThrownBy(() -> job(grid, jobMaster, line))
                .isInstanceOf(Failure.class)
                .hasMessageContaining(message);
    }

    @Test
    void aHadoopOfAnotherVersionIsRefusedBeforeItRuns() {
        user.settings.clear();
        user.variables.put("HADOOP_HOME", user.hadoop1.toString());

        assertThatThrownBy(() -> job("blue", "", "-list")).hasMessageContainingAll("Hadoop 1.2.1", "hadoop-home.3");
    }

    private Invocation job(String grid, String jobMaster, String line) {
        return user.client().job(target(grid, jobMaster), words(line));
    }
}
