package org.griddir.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import org.griddir.model.HadoopVersion;
import org.griddir.testing.Folders;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What stands in a file entry is judged like the same key or variable anywhere else. */
class FileEntriesTest {
    private static final String FAIR = "yarn.resourcemanager.scheduler.class="
            + "org.apache.hadoop.yarn.server.resourcemanager.scheduler.fair.FairScheduler";
    private static final String QUEUES = "yarn.scheduler.capacity.root.";
    private static final String INCLUDE =
            "<configuration xmlns:xi='http://www.w3.org/2001/XInclude'>%s</configuration>";

    @TempDir
    Path folder;

    private final SoundGrid grid = new SoundGrid(HadoopVersion.THREE);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            capacity-scheduler.xml | @queues=default;@default.capacity=100       | ''
            capacity-scheduler.xml | @queues=                                    | error[queue]
            capacity-scheduler.xml | @queues=default,a;@default.capacity=70;@a.capacity=50 | error[queue-shares]
            mapred-site.xml        | mapreduce.framework.name=yarn;mapreduce.map.memory.mb=lots | error[value-type]
            mapred-site.xml        | mapreduce.framework.name=yarn;mapreduce.map.memroy.mb=1024 | warning[unknown-key]
            hbase-site.xml         | mapreduce.map.memory.mb=lots                | ''
            """)
    void aKeyInAnXmlFileGetsTheRulesForKeys(String name, String keys, String expected) throws IOException {
        addFile(name, Folders.xml(keys.replace("@", QUEUES).split(";")));

        assertThat(findings()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hadoop-policy.xml | <configuration><property></configuration> | error[file-syntax]
            hive-site.xml     | <configuration><property></configuration> | warning[file-syntax]
            yarn-env.sh       | export A="x                               | error[file-syntax]
            yarn-env.sh       | export YARN_HEAPSIZE=lots                 | error[jvm-option]
            yarn-env.sh       | export YARN_HEAPSIZE=${SIZE:-lots}        | ''
            hadoop-env.sh     | export HDFS_NAMENODE_OPT=-Xmx1g           | warning[unknown-variable]
            health.sh         | echo "x                                   | ''
            """)
    void aFileIsReadAsItsSoftwareReadsIt(String name, String content, String expected) throws IOException {
        addFile(name, content);

        assertThat(findings()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <xi:include href='mounts.xml'/>                            | error[file-syntax]
            <xi:include href='mounts.xml'><xi:fallback/></xi:include>  | ""
            <xi:include href='/etc/site/mounts.xml'/>                  | ""
            <xi:include href='hdfs-site.xml'/>                         | ""
            """)
    void anIncludeMustBeThereOrHaveAFallback(String include, String expected) throws IOException {
        addFile("hadoop-policy.xml", INCLUDE.formatted(include));

        assertThat(findings()).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x&madeUp", "x<madeUp"})
    void aSyntaxErrorQuotesNoPartOfAValue(String value) throws IOException {
        addFile(
                "hadoop-policy.xml",
                "<configuration>\n<property><name>a</name><value>" + value + "</value></property></configuration>");

        assertThat(grid.checkIn(folder).all().toString()).contains("line 2").doesNotContain("madeUp");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <queue name='a'><weight>2.5</weight><minResources>1024 mb, 1 vcores</minResources></queue> | ""
            <queue name='a'><maxResources>vcores=4, memory-mb=4096</maxResources></queue> | ""
            <queue name='a'><maxResources>50%</maxResources><schedulingPolicy>DRF</schedulingPolicy></queue> | ""
            <queue name='a'><minResources>1024 mb</minResources></queue>  | error[queue]
            <queue name='root.a'/>                                        | error[queue]
            <queue><weight>2</weight></queue>                             | error[queue]
            <queue name='a'><weight>50%</weight></queue>                  | error[queue]
            <userMaxAppsDefault>many</userMaxAppsDefault>                 | error[queue]
            <defaultQueueSchedulingPolicy>capacity</defaultQueueSchedulingPolicy> | error[queue]
            """)
    void theFairSchedulersFileIsReadToo(String content, String expected) throws IOException {
        grid.add("master", FAIR);
        addFile("fair-scheduler.xml", "<allocations>" + content + "</allocations>");

        assertThat(findings()).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "export A=\"-Da=1 \" -Db=2\"",
                "A='x",
                "A=$(uname",
                "A=`uname",
                "A=${B",
                "if [ -n \"$A\" ]; then\n  B=1\n",
                "for a in b; do\n  B=1\nfi",
                "A=1\nfi",
                "A=1 # it's fine",
                "echo read at $(date) done",
                "if true; then { echo a; } fi",
                "for a do\n  B=1\ndone",
                "A=\"$(echo \"it's\")\"",
                "A=\"${B:-it\"'\"s}\"",
                "A=$'it\\'s'",
                "cat <<EOF\nit's \"\nif\nEOF\nA=1",
                "A=$((1<<B))\nC=\"D\"",
                "case $A in\n  if) B=1 ;;\n  (x) if true; then B=2; fi ;;\nesac",
                "echo if do; A=${#B}; f() { while true; do break; done; }"
            })
    void aScriptHasAFaultExactlyWhenBashFindsOne(String script) {
        Run bash = Run.program(Map.of(), "bash", "-n", Scratch.write(folder.resolve("script"), script + "\n"));

        assertThat(new ShellScript(script + "\n").fault().isPresent()).isEqualTo(bash.exitCode() != 0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"A=1\\r\\n | Windows", "B=1\\nexport A = 1\\n | line 2, spaces around"})
    void whatBashTakesForSomethingElseIsAFaultToo(String script, String words) {
        assertThat(new ShellScript(script.translateEscapes()).fault().orElse(""))
                .contains(words);
    }

    private void addFile(String name, String content) {
        grid.add(
                name,
                "objectClass: hadoopConfigFile",
                "hadoopFileContent:: " + Base64.getEncoder().encodeToString(content.getBytes(UTF_8)));
    }

    private String findings() throws IOException {
        return grid.checkIn(folder).all().stream()
                .map(problem -> problem.severity().label() + "[" + problem.rule() + "]")
                .distinct()
                .collect(joining(" "));
    }
}
