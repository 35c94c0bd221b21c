package org.griddir.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.griddir.testing.Folders.chmod;
import static org.griddir.testing.Folders.put;
import static org.griddir.testing.Folders.xml;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.griddir.config.Configuration;
import org.griddir.config.Property;
import org.griddir.hadoop.VersionClues;
import org.griddir.model.ConfigFile;
import org.griddir.resolve.Machine;
import org.griddir.resolve.Resolver;
import org.griddir.testing.Ldif;
import org.griddir.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportTest {
    @TempDir
    Path temp;

    private Path dir(String name, String... hdfs) {
        put(temp.resolve(name).resolve("core-site.xml"), xml("fs.defaultFS=hdfs://nn:8020"));
        return put(temp.resolve(name).resolve("hdfs-site.xml"), xml(hdfs)).getParent();
    }

    private static Run importing(String... arguments) {
        return Run.griddir(Stream.concat(Stream.of("import", "--grid", "red"), Stream.of(arguments))
                .toArray());
    }

    @Test
    void aLargeGridIsAFewLinesAndItsDriftIsReported() {
        Run run = importing(
                        "nn=" + dir("nn", "dfs.replication=3", "dfs.namenode.name.dir=/nn"),
                        "node[0001-5000]!node0007="
                                + dir("usual", "dfs.replication=3", "dfs.datanode.data.dir=/d1,/d2"),
                        "node0007=" + dir("odd", "dfs.replication=3", "dfs.datanode.data.dir=/d1"))
                .succeeded();

        assertThat(run.out()).isEqualTo("""
                dn: clusterName=red
                objectClass: hadoopGlobalConfig
                hadoopVersion: 3
                fs-default-name: hdfs://nn:8020
                dfs-replication: 3

                dn: cn=namenode,clusterName=red
                objectClass: hadoopNameNode
                hostname: nn
                dfs-name-dir: /nn

                dn: cn=workers,clusterName=red
                objectClass: hadoopDataNode
                hostname: node[0001-0006,0008-5000]
                dfs-data-dir: /d1, /d2

                dn: cn=workers-2,clusterName=red
                objectClass: hadoopDataNode
                hostname: node0007
                dfs-data-dir: /d1
                """);
        assertThat(run.err())
                .contains("dfs.datanode.data.dir: /d1,/d2 on node[0001-0006,0008-5000]; /d1 on node0007; absent on nn");
    }

    @Test
    void hostsThatDifferOnlyInTheirOwnNamesShareAGroup() {
        Run run = importing(
                        "nn=" + dir("nn"),
                        "w1=" + dir("w1", "dfs.datanode.address=w1:9866"),
                        "w2=" + dir("w2", "dfs.datanode.address=w2:9866"))
                .succeeded();

        assertThat(run.out()).contains("hostname: w[1-2]\ndfs.datanode.address: ${griddir.hostname}:9866");
    }

    @Test
    void listedHostsWhoseDirsWereNotGivenAreNamedAndGetNothingDerivedEither() {
        Path dir = dir("nn");
        put(dir.resolve("workers"), "w1\nw2\n");
        put(dir.resolve("yarn-site.xml"), xml("yarn.resourcemanager.hostname=nn"));
        Run run = importing("nn=" + dir).succeeded();

        assertThat(run.err()).contains("No conf dir was given for w[1-2]");
        Configuration worker =
                Resolver.resolve(Ldif.grid(run.out()), "w2", Machine.ELSEWHERE).configuration();
        assertThat(worker.property("yarn.nodemanager.aux-services").map(Property::value))
                .contains("");
    }

    @Test
    void secretsAreLeftOutAndNamed() {
        Path dir = dir(
                "conf", "dfs.keystore.password=hunter2", "dfs.a.secret.file=/etc/hadoop/conf/signature", "dfs.b=kept");
        put(dir.resolve("hive-site.xml"), xml("javax.jdo.option.ConnectionPassword=hunter2", "hive.a=kept"));
        put(dir.resolve("hive-site.xml.template"), xml("javax.jdo.option.ConnectionPassword=hunter2"));
        put(dir.resolve("hadoop-env.sh"), "export OPTS=\"-Djavax.net.ssl.keyStorePassword=hunter2\"");
        put(dir.resolve("yarn-env.sh"), "export AWS_SECRET_ACCESS_KEY='hunter2'");
        put(dir.resolve("server.pem"), "-----BEGIN RSA PRIVATE KEY-----\nhunter2");
        put(dir.resolve("store"), new byte[] {(byte) 0xfe, (byte) 0xed, (byte) 0xfe, (byte) 0xed}, "rw-r--r--");
        chmod(put(dir.resolve("private"), "hunter2"), "rw-r-----");
        Stream.of("signature", "nn.keytab", "a.jks", "taskcontroller.cfg")
                .forEach(name -> put(dir.resolve(name), "hunter2"));
        put(dir.resolve("kms-env.sh"), "# export KMS_SSL_KEYSTORE_PASS=password\nexport A_PASSWORD=\"$(cat /etc/a)\"");
        Run run = importing("nn=" + dir).succeeded();

        assertThat(run.out() + run.err()).doesNotContain("hunter2");
        assertThat(run.out()).contains("dfs.b: kept", "hive-site.xml:hive.a=kept");
        assertThat(Ldif.grid(run.out()).declarations().files())
                .map(ConfigFile::name)
                .containsExactly("kms-env.sh");
        assertThat(run.err().substring(run.err().indexOf("local-dir")))
                .contains("dfs.keystore.password", "ConnectionPassword", "hadoop-env.sh", "yarn-env.sh", "server.pem")
                .contains("  store (", "  private (", "  signature (", "nn.keytab", "a.jks", "taskcontroller.cfg");
    }

    @Test
    void aSpellingThatHadoopOneNeverReadDoesNotComeToLife() {
        Run run = importing("--hadoop-version", "1.2.1", "nn=" + dir("conf", "dfs.blocksize=512"))
                .succeeded();

        assertThat(run.out()).doesNotContain("512");
        assertThat(run.err()).contains("dfs.blocksize (Hadoop 1 does not read this spelling)");
    }

    @ParameterizedTest
    @CsvSource({
        "1, fs.default.name=hdfs://nn dfs.data.dir=/d, slaves",
        "1, fs.default.name=hdfs://nn mapred.job.tracker=jt:9001, yarn-site.xml",
        "2, fs.default.name=hdfs://nn dfs.data.dir=/d, slaves yarn-site.xml",
        "2, fs.defaultFS=hdfs://nn dfs.namenode.http-address=nn:50070, core-site.xml",
        "3, fs.default.name=hdfs://nn, slaves workers",
        "3, fs.defaultFS=hdfs://nn, core-site.xml"
    })
    void theVersionIsToldFromKeysAndFiles(int major, String properties, String files) {
        Map<String, String> values = Stream.of(properties.split(" "))
                .map(property -> property.split("="))
                .collect(Collectors.toMap(sides -> sides[0], sides -> sides[1]));

        assertThat(new VersionClues(values, Set.of(files.split(" ")), "")
                        .likeliest()
                        .major())
                .isEqualTo(major);
    }

    @Test
    void aMistakeGetsOneMessageAndNoLdif() {
        Path dir = dir("conf");
        Path other = dir("other");
        put(other.resolve("mapred-site.xml"), "<configuration>\n<property>\n</configuration>");

        assertThat(List.of(
                        Run.griddir("import", "nn=" + dir).exitedWith(2),
                        importing(dir.toString()).exitedWith(2),
                        importing("n[1-3]=" + dir, "n2=" + other).exitedWith(2),
                        importing("n[1-=" + dir).exitedWith(1),
                        importing("nn=" + temp).exitedWith(1),
                        importing("nn=" + temp.resolve("typo")).exitedWith(1)))
                .allSatisfy(run -> assertThat((run.out() + run.err()).lines())
                        .singleElement()
                        .asString()
                        .startsWith("griddir: "));
        Run malformed = importing("nn=" + other).exitedWith(1);
        assertThat(malformed.out() + malformed.err()).startsWith(other.resolve("mapred-site.xml") + ":3: error[xml]");
    }
}
