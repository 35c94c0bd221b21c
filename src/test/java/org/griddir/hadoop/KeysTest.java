package org.griddir.hadoop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.griddir.model.HadoopVersion.ONE;
import static org.griddir.model.HadoopVersion.THREE;
import static org.griddir.model.HadoopVersion.TWO;

import java.util.List;
import org.griddir.model.HadoopVersion;
import org.griddir.service.Catalog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class KeysTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            fs.default.name, fs.defaultFS, fs.defaultFS
            dfs.block.size, dfs.blocksize, dfs.blocksize
            dfs.name.dir, dfs.namenode.name.dir, dfs.namenode.name.dir
            dfs.data.dir, dfs.datanode.data.dir, dfs.datanode.data.dir
            dfs.http.address, dfs.namenode.http-address, dfs.namenode.http-address
            dfs.permissions, dfs.permissions.enabled, dfs.permissions.enabled
            fs.checkpoint.dir, dfs.namenode.checkpoint.dir, dfs.namenode.checkpoint.dir
            slave.host.name, dfs.datanode.hostname, dfs.datanode.hostname
            heartbeat.recheck.interval, dfs.namenode.heartbeat.recheck-interval, dfs.namenode.heartbeat.recheck-interval
            mapred.job.tracker, mapreduce.jobtracker.address, mapreduce.jobtracker.address
            mapred.system.dir, mapreduce.jobtracker.system.dir, mapreduce.jobtracker.system.dir
            mapred.local.dir, mapreduce.cluster.local.dir, mapreduce.cluster.local.dir
            io.sort.mb, mapreduce.task.io.sort.mb, mapreduce.task.io.sort.mb
            dfs.replication.interval, dfs.namenode.replication.interval, dfs.namenode.redundancy.interval.seconds
            dfs.replication, dfs.replication, dfs.replication
            mapred.queue.names, mapred.queue.names, mapred.queue.names
            site.own.key, site.own.key, site.own.key
            """)
    void anySpellingBecomesThatOfTheVersion(String one, String two, String three) {
        for (String key : List.of(one, two, three)) {
            assertThat(List.of(Keys.spell(key, ONE), Keys.spell(key, TWO), Keys.spell(key, THREE)))
                    .as(key)
                    .containsExactly(one, two, three);
        }
    }

    @Test
    void aRenameThatThreeHasForgottenOnlyLeadsBackToTheOldName() {
        assertThat(Keys.spell("mapreduce.tasktracker.http.threads", ONE)).isEqualTo("tasktracker.http.threads");
        assertThat(Keys.spell("tasktracker.http.threads", TWO)).isEqualTo("tasktracker.http.threads");
        assertThat(Keys.spell("tasktracker.http.threads", THREE)).isEqualTo("tasktracker.http.threads");
    }

    @ParameterizedTest
    @EnumSource
    void spellingTwiceChangesNothing(HadoopVersion version) {
        for (HadoopVersion source : HadoopVersion.values()) {
            assertThat(Keys.known(source).stream().map(key -> Keys.spell(key, version)))
                    .allMatch(key -> Keys.spell(key, version).equals(key));
        }
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            ONE, fs.checkpoint.dir, core-site.xml
            ONE, slave.host.name, core-site.xml
            ONE, dfs.name.dir, hdfs-site.xml
            ONE, io.sort.mb, mapred-site.xml
            ONE, tasktracker.http.threads, mapred-site.xml
            ONE, mapred.queue.names, mapred-site.xml
            ONE, mapred.queue.big.acl-submit-job, mapred-queue-acls.xml
            ONE, mapred.queue.big.state, mapred-queue-acls.xml
            ONE, mapred.capacity-scheduler.queue.big.capacity, capacity-scheduler.xml
            ONE, security.client.protocol.acl, hadoop-policy.xml
            ONE, yarn.resourcemanager.hostname, core-site.xml
            TWO, ssl.client.truststore.location, ssl-client.xml
            THREE, ssl.server.keystore.location, ssl-server.xml
            THREE, yarn.resourcemanager.hostname, yarn-site.xml
            THREE, yarn.app.mapreduce.am.env, mapred-site.xml
            THREE, yarn.scheduler.capacity.root.queues, capacity-scheduler.xml
            THREE, ha.zookeeper.quorum, core-site.xml
            THREE, site.own.key, core-site.xml
            """)
    void aKeyGoesWhereHadoopLooksForIt(HadoopVersion version, String key, String file) {
        assertThat(Catalog.layout(version).fileOf(key)).isEqualTo(file);
    }

    @Test
    void defaultsAreRawAndFoundByAnySpelling() {
        assertThat(Keys.defaultOf("dfs.namenode.name.dir", ONE)).hasValue("${hadoop.tmp.dir}/dfs/name");
        assertThat(Keys.defaultOf("dfs.http.address", TWO)).hasValue("0.0.0.0:50070");
        assertThat(Keys.defaultOf("dfs.http.address", THREE)).hasValue("0.0.0.0:9870");
        assertThat(Keys.defaultOf("dfs.hosts", THREE)).isEmpty();
        assertThat(Keys.defaultOf("site.own.key", THREE)).isEmpty();
    }

    @Test
    void knownKeysIncludeThoseThatOnlyTheCodeNames() {
        assertThat(Keys.known(ONE))
                .contains("dfs.hosts", "slave.host.name", "hadoop.rpc.protection")
                .doesNotContain("dfs.namenode.name.dir");
        assertThat(Keys.known(THREE))
                .contains("dfs.hosts", "security.client.protocol.acl")
                .doesNotContain("dfs.block.size");
    }
}
