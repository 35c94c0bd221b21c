package org.griddir.resolve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.griddir.config.Property;
import org.griddir.model.Access;
import org.griddir.model.Grid;
import org.griddir.model.Origin;
import org.griddir.model.Place;
import org.griddir.model.Setting;
import org.griddir.spi.daemon.HostConfig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LayersTest {
    private static final String TWO_JOB_TRACKERS = """
            hadoopProperty: io.file.buffer.size=4096
            hadoop.tmp.dir: /var/hadoop

            nn NameNode
            hostname: nn1
            dfs.namenode.http-address: 0.0.0.0:50071
            dfs.name.dir: /nn
            dfs.namenode.handler.count: 40

            jt1 JobTracker
            hostname: one
            mapred.reduce.tasks: 3

            jt2 JobTracker
            hostname: two
            hadoopProperty: mapreduce.jobtracker.address=${griddir.hostname}:9101
            mapred.reduce.tasks: 7
            hadoopClientProperty: mapred.job.queue.name=etl

            first TaskTracker
            hostname: a
            mapred.job.tracker: jt1

            second TaskTracker
            hostname: b
            mapred.job.tracker: two:9101

            storage DataNode
            hostname: c
            """;

    @Test
    void workersGetWhatTheirOwnMastersPublish() {
        Resolved.host(TWO_JOB_TRACKERS, "a").has("""
                        fs.default.name=hdfs://nn1:8020
                        dfs.http.address=nn1:50071
                        mapred.job.tracker=one:9001
                        mapred.reduce.tasks=3""").lacks("dfs.name.dir", "dfs.namenode.handler.count");
        Resolved.host(TWO_JOB_TRACKERS, "b").has("mapred.job.tracker=two:9101\nmapred.reduce.tasks=7");
        Resolved.host(TWO_JOB_TRACKERS, "c").lacks("mapred.job.tracker");
        Resolved.host(TWO_JOB_TRACKERS, "nn1").has("dfs.http.address=0.0.0.0:50071");
    }

    @Test
    void jobTrackersNeverShareASystemDirByDefault() {
        assertThat(Resolved.host(TWO_JOB_TRACKERS, "one")
                        .property("mapred.system.dir")
                        .value())
                .isEqualTo(Resolved.host(TWO_JOB_TRACKERS, "a")
                        .property("mapred.system.dir")
                        .value())
                .isNotEqualTo(Resolved.host(TWO_JOB_TRACKERS, "two")
                        .property("mapred.system.dir")
                        .value());
    }

    @Test
    void aClientGetsItsChosenMasterAndNoHostPaths() {
        Resolved.client(TWO_JOB_TRACKERS, "JT2")
                .has(
                        "mapred.job.tracker=two:9101\nmapred.reduce.tasks=7\nmapred.job.queue.name=etl\nio.file.buffer.size=4096")
                .lacks("hadoop.tmp.dir");
        Resolved.client(TWO_JOB_TRACKERS, null).lacks("mapred.job.tracker", "mapred.job.queue.name");
        assertThatThrownBy(() -> Resolved.client(TWO_JOB_TRACKERS, "jt3"))
                .hasMessageContaining("JobTrackers are: jt1, jt2");
    }

    @Test
    void aChosenMasterBeatsTheGridsAddressOfAnother() {
        String grid = "mapred.job.tracker: one:9001\n\njt1 JobTracker\nhostname: one\n\njt2 JobTracker\nhostname: two";
        Resolved.client(grid, "jt2").has("mapred.job.tracker=two:9001");
        Resolved.client(grid, null).has("mapred.job.tracker=one:9001");
    }

    @Test
    void aWorkerOfSeveralPossibleMastersMustChoose() {
        assertThatThrownBy(() -> Resolved.host(TWO_JOB_TRACKERS + "\nlost TaskTracker\nhostname: d", "d"))
                .hasMessageContainingAll("ambiguous-master", "lost", "jt1, jt2");
        assertThatThrownBy(() -> Resolved.host(
                        TWO_JOB_TRACKERS + "\nlost TaskTracker\nhostname: d\nmapred.job.tracker: jt", "d"))
                .hasMessageContainingAll("dangling-master", "\"jt\"", "jt1, jt2")
                .hasMessageNotContaining("ambiguous");
    }

    @Test
    void higherLayersWinUnderEitherSpellingAndRememberWhatTheyBeat() {
        Machine machine = new Machine(
                "/conf",
                Optional::empty,
                new LocalLayer(
                        List.of(new LocalLayer.XmlFile(
                                "hdfs-site.xml",
                                List.of(Setting.plain("dfs.block.size", "4", new Origin.File(Place.of("local")))),
                                List.of(),
                                Access.of(0600))),
                        List.of()));
        Property property = Resolved.host("""
                        hadoopProperty: dfs.block.size=1
                        hadoopFinal: dfs.block.size

                        a
                        hostname: h
                        hadoopPriority: 5
                        hadoopProperty: dfs.block.size=3

                        b
                        hostname: h
                        hadoopProperty: dfs.blocksize=2""", "h", machine).property("dfs.block.size");
        assertThat(property.key() + "=" + property.value()).isEqualTo("dfs.blocksize=4");
        assertThat(property.isFinal()).isTrue();
        assertThat(property.overridden()).extracting(Setting::value).containsExactly("1", "2", "3");
    }

    @ParameterizedTest
    @CsvSource({
        "hadoopProperty: dfs.block.size=1, hadoopProperty: dfs.blocksize=2, dfs.blocksize",
        "hadoopEnv: HADOOP_DATANODE_OPTS=1, hadoopEnv: HDFS_DATANODE_OPTS=2, HDFS_DATANODE_OPTS",
        "hadoopRack: /1, hadoopRack: /2, hadoopRack",
        "hadoopTuning: dense, hadoopTuning: off, hadoopTuning"
    })
    void groupsOfEqualPriorityThatDisagreeAreBothNamed(String one, String other, String topic) {
        String grid = "hadoopVersion: 3\n\nleft\nhostname: h\n%s\n\nright\nhostname: h\n%s";
        assertThatThrownBy(() -> Resolved.host(grid.formatted(one, other), "h"))
                .hasMessageContainingAll("groups-disagree", "left", "right", topic);
        assertThat(Resolved.config(grid.formatted(one, one), "h").groups()).hasSize(2);
    }

    @Test
    void onlyGriddirsOwnReferencesAreFilledIn() {
        Resolved.host(
                        "hadoopProperty: a= ${griddir.hostname} ${griddir.grid} ${griddir.conf.dir} ${user.name}\n\ng\nhostname: H",
                        "H")
                .has("a= h red /conf ${user.name}");
    }

    @ParameterizedTest
    @CsvSource({"3, TaskTracker", "1, NodeManager", "1, JournalNode"})
    void aRoleThatTheVersionLacksIsAnError(String version, String role) {
        assertThatThrownBy(() -> Resolved.host("hadoopVersion: " + version + "\n\ng " + role + "\nhostname: h", "h"))
                .hasMessageContainingAll("role-not-in-version", role);
    }

    @Test
    void aMasterWithNoHostStopsOnlyThoseThatNeedIt() {
        String grid = "hadoopVersion: 1\n\njt JobTracker\n\nt TaskTracker\nhostname: t\n\nd DataNode\nhostname: d";
        assertThatThrownBy(() -> Resolved.host(grid, "t")).hasMessageContaining("master-without-host");
        Resolved.host(grid, "d").lacks("mapred.job.tracker");
    }

    @Test
    void variablesComeLayerByLayerAfterThoseTheyReferTo() {
        HostConfig config = Resolved.config("""
                hadoopVersion: 1
                hadoopEnv: A=$Z/$LATE
                hadoopEnv: Z=z
                hadoopEnv: HDFS_NAMENODE_OPTS=-Da
                hadoopEnv: HADOOP_HEAPSIZE_MAX=2g

                g
                hostname: h
                hadoopEnv: LATE=late
                hadoopEnv: HADOOP_NAMENODE_OPTS=$HDFS_NAMENODE_OPTS -Db""", "h");
        assertThat(config.variables())
                .extracting(variable -> variable.name() + "=" + variable.value())
                .containsExactly(
                        "Z=z",
                        "LATE=late",
                        "A=${Z}/${LATE}",
                        "HADOOP_HEAPSIZE=2048",
                        "HADOOP_NAMENODE_OPTS=-Da",
                        "HADOOP_NAMENODE_OPTS=${HADOOP_NAMENODE_OPTS} -Db");
        assertThatThrownBy(() -> Resolved.config("hadoopEnv: A=$B\nhadoopEnv: B=$A\n\ng\nhostname: h", "h"))
                .hasMessageContaining("variable-cycle");
    }

    @Test
    void aFileEntryReplacesADerivedFileButHidesNoDeclaredKey() {
        String grid =
                "hadoopVersion: 3\n%s\n\nrm ResourceManager\nhostname: h\n\ncapacity-scheduler.xml ConfigFile\nhadoopFileContent:: PGMvPg==";
        assertThat(Resolved.host(grid.formatted("description: plain"), "h")
                        .lacks("yarn.scheduler.capacity.root.queues")
                        .file("capacity-scheduler.xml"))
                .contains("<c/>");
        assertThatThrownBy(() -> Resolved.host(grid.formatted("yarn.scheduler.capacity.root.queues: a"), "h"))
                .hasMessageContaining("file-hides-property");
    }

    @ParameterizedTest
    @ValueSource(strings = {"taskcontroller.cfg", "container-executor.cfg"})
    void filesThatSteerSetuidProgramsNeverComeFromTheDirectory(String name) {
        assertThatThrownBy(() -> Resolved.host(
                        "hadoopVersion: 3\n\ng\nhostname: h\n\n" + name + " ConfigFile\nhadoopFileContent: x", "h"))
                .hasMessageContainingAll(name, "local-dir");
    }

    @Test
    void hostsInTheSameGroupsAreOneKind() {
        Grid grid = Resolved.grid(
                "hadoopVersion: 3\n\nnn NameNode\nhostname: nn[1-2]\n\nw DataNode\nhostname: n[1-20]\n\nrack\nhostname: n[3-4]");
        assertThat(HostKinds.of(grid)).extracting(kind -> kind.hosts().size()).containsExactly(18, 2, 1, 1);
    }
}
