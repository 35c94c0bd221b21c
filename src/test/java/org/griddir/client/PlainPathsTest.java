package org.griddir.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.griddir.client.Workstation.confDirOf;
import static org.griddir.client.Workstation.propertiesOf;
import static org.griddir.client.Workstation.target;
import static org.griddir.client.Workstation.words;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.model.Failure;
import org.griddir.testing.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlainPathsTest {
    private Workstation user;

    @BeforeEach
    void createWorkstation(@TempDir Path home) {
        user = new Workstation(home);
        user.files.add(Workstation.COMPUTE_ONLY);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fs -rm -r /b cyan:/a",
                "fs -rm -r cyan:/a relative",
                "fs -rm hdfs:///b cyan:/a",
                "fs -rm cyan:/a -- -b",
                "fs -chmod -w b cyan:/a",
                "fs -count -t b cyan:/a b",
                "fs -get /b cyan:/a local",
                "fs -rm /b",
                "fs -expunge",
                "distcp /b cyan:/a",
                "distcp -update -delete cyan:/a /b",
                "distcp -log /logs cyan:/a cyan:/b",
                "distcp -f cyan:/list cyan:/b",
                "job -jar a.jar /in",
                "job -kill job_1"
            })
    void aPlainPathStaysOnTheGridOfTheShellWhateverTheSettingsName(String line) {
        enter("blue");
        user.settings.put("grid", "vault");

        assertThat(gridOf(call("", line))).isEqualTo("blue");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--host blue1", "--client --grid blue"})
    void aRenderedConfDirNamesTheCurrentGrid(String viewpoint) {
        Path conf = user.home.resolve("conf");
        Map<String, String> variables = Map.of("HOME", user.home.toString(), "GRIDDIR_STATE_DIR", user.home + "/state");
        String render = "render --ldif " + Workstation.GRIDS + " --out " + conf + " " + viewpoint;
        Run.griddir(variables, words(render).toArray()).succeeded();
        user.variables.put("HADOOP_CONF_DIR", conf.toString());

        assertThat(gridOf(call("", "fs -rm -r /b cyan:/a"))).isEqualTo("blue");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fs -put -f -t 4 local /local green:/a",
                "fs -put - green:/a",
                "fs -get green:/a /local",
                "fs -getmerge green:/a local true",
                "fs -chmod -R 755 green:/a",
                "fs -chmod -w green:/a",
                "fs -chown -R bob:staff green:/a",
                "fs -setrep -w 2 green:/a",
                "fs -stat %n green:/a",
                "fs -setfacl -R -m user:bob:rwx green:/a",
                "fs -setfattr -n user.a -v /b green:/a",
                "fs -renameSnapshot green:/a old new",
                "fs -find green:/a -name b -print",
                "fs -count -q -t green:/a",
                "fs -D a=b -cp green:/a file:/b s3a://c/d",
                "fs -fs hdfs://other:8020 -cp /a green:/b",
                "distcp -m 2 -filters /local red:/a green:/b"
            })
    void whatIsNoPlainPathNeedsNoCurrentGrid(String line) {
        assertThat(gridOf(call("", line))).isEqualTo("green");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''    | fs -cp /a green:/b           | /a names no grid, and you have no current one
            ''    | distcp green:/a b            | b names no grid, and you have no current one
            ''    | distcp -f red:/list green:/b | the list of -f names no grid
            green | fs -rm /b blue:/a            | /b names no grid, so the call must run on green
            blue  | distcp vault:/a /b           | /b names no grid, so the call must run on blue
            attic | distcp blue:/a /b            | must run on attic, which runs no jobs
            batch | fs -rm /b blue:/a            | grid batch has no file system
            blue  | fs -rm cyan:/a hdfs://main/b | hdfs://main/b means one file system in your conf dir
            """)
    void aCallThatCannotKeepAPathWhereItIsIsRefused(String current, String line, String message) {
        if (!current.isEmpty()) {
            enter(current);
        }

        assertRefused("", line, message);
    }

    @Test
    void theGridOptionBeatsTheShellAndAVariableThatDisagreesIsRefused() {
        enter("blue");
        user.variables.put("GRIDDIR_GRID", "green");

        assertThat(gridOf(call("red", "fs -rm /b"))).isEqualTo("red");
        assertRefused("", "fs -rm /b", "is for grid blue, but GRIDDIR_GRID is green");
    }

    @Test
    void aConfDirOfTheUsersOwnCountsForTheGridWhoseFileSystemItNames() {
        useOwnConfDir("fs.default.name", "hdfs://green-master/");
        user.settings.put("grid", "red");

        assertThat(gridOf(call("", "fs -cp red:/a green:/a /b"))).isEqualTo("green");
        assertRefused("", "fs -rm /b red:/a", "puts it on hdfs://green-master");
        assertRefused("", "job -jar a.jar", "puts it on hdfs://green-master");
    }

    @Test
    void aNameserviceOfTheSameNameIsNotTheSameFileSystem() {
        useOwnConfDir("fs.defaultFS", "hdfs://main", "dfs.namenode.rpc-address.main.nn1", "blue1:8020");

        assertThat(gridOf(call("", "fs -rm /b cyan:/a blue:/a"))).isEqualTo("blue");
        assertRefused("", "fs -rm /b cyan:/a", "not the file system of grid cyan");
    }

    @Test
    void theInstallsConfDirCountsWhereNoVariableNamesOne() {
        user.write("three/etc/hadoop/core-site.xml", xml("fs.defaultFS", "hdfs://unknown:8020"));
        user.variables.put("HADOOP_HOME", user.hadoop3.toString());
        user.settings.put("grid", "blue");

        assertRefused("", "fs -rm /b", "puts it on hdfs://unknown:8020");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            batch     | fs -rm -r /dir
            batch     | fs -rm -r dir
            batch     | fs -ls
            batch     | fs -put file:/a
            batch     | distcp -update -delete blue:/a /dir
            batch     | job -jar a.jar Main /in /out
            old-batch | fs -rmr /dir
            laptop    | fs -rm -r /dir
            """)
    void aPlainPathOnAGridWithNoFileSystemIsRefused(String grid, String line) {
        assertRefused(grid, line, "grid " + grid + " has no file system");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fs -cp blue:/a file:/b",
                "fs -fs file:/// -ls /",
                "distcp blue:/a s3a://b/c",
                "job -list",
                "job -jar a.jar Main -libjars /b.jar s3a://in/ s3a://out/",
                "job -D fs.defaultFS=file:/// -jar a.jar /in"
            })
    void aGridWithNoFileSystemStillRunsWhatNeedsNone(String line) {
        assertThat(gridOf(call("batch", line))).isEqualTo("batch");
    }

    @Test
    void aJobsOwnDefaultFileSystemIsKept() {
        assertThat(propertiesOf(call("batch", "job -D fs.default.name=file:/// -jar a.jar /in")))
                .containsEntry("fs.defaultFS", "file:///");
    }

    @Test
    void aGridMayUseAFileSystemElsewhereAndTheShellFindsItInCoreSite() {
        assertThat(confDirOf(call("guest", "fs -rm /a")).resolve("core-site.xml"))
                .content()
                .contains("hdfs://elsewhere:8020");
    }

    private void enter(String grid) {
        user.variables.put(
                "HADOOP_CONF_DIR",
                user.client().confDir(grid, Optional.empty()).path().toString());
    }

    private void useOwnConfDir(String... keysAndValues) {
        user.write("mine/core-site.xml", xml(keysAndValues));
        user.variables.put("HADOOP_CONF_DIR", user.home + "/mine");
    }

    private static String xml(String... keysAndValues) {
        StringBuilder xml = new StringBuilder("<configuration>");
        for (int i = 0; i < keysAndValues.length; i += 2) {
            xml.append("<property><name>%s</name><value>%s</value></property>"
                    .formatted(keysAndValues[i], keysAndValues[i + 1]));
        }
        return xml + "</configuration>";
    }

    private void assertRefused(String grid, String line, String message) {
        assertThatThrownBy(() -> call(grid, line)).isInstanceOf(Failure.class).hasMessageContaining(message);
    }

    private Invocation call(String grid, String line) {
        List<String> arguments = words(line.substring(line.indexOf(' ') + 1));
        return switch (words(line).get(0)) {
            case "fs" -> user.client().fs(target(grid, ""), arguments);
            case "distcp" -> user.client().distcp(target(grid, ""), arguments);
            default -> user.client().job(target(grid, ""), arguments);
        };
    }

    private static String gridOf(Invocation call) {
        return confDirOf(call).getFileName().toString().split("-", 2)[0];
    }
}
