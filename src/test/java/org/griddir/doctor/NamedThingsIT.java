package org.griddir.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.griddir.ldap.connect.TlsContexts;
import org.griddir.model.HadoopVersion;
import org.griddir.testing.Authority;
import org.griddir.testing.Folders;
import org.griddir.testing.HadoopInstall;
import org.griddir.testing.Realm;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** doctor on a host with real Hadoop jars that has not booted, and that lacks what its settings name. */
class NamedThingsIT {
    private static final String NAME_NODE = "hadoopNameNode";
    private static final String HTTPS =
            "dfs.http.policy=HTTPS_ONLY;ssl-server.xml:ssl.server.keystore.location=DIR/host.p12";

    @TempDir
    Path dir;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hadoopResourceManager | yarn.resourcemanager.nodes.exclude-path=DIR/yarn.exclude | named-file | yarn.exclude
            hadoopNameNode        | dfs.hosts.exclude=${griddir.conf.dir}/dfs.exclude;dfs.hosts=DIR/red.ldif | '' | ''
            hadoopNameNode        | net.topology.script.file.name=DIR/red.ldif               | named-file | chmod +x
            hadoopDataNode        | dfs.client.read.shortcircuit=true;dfs.domain.socket.path=DIR/run/dn | named-file | /run
            hadoopDataNode        | dfs.http.policy=HTTPS_ONLY;ssl-server.xml:ssl.server.keystore.location=DIR/host.jks | named-file | host.jks
            hadoopDataNode        | ssl-server.xml:ssl.server.keystore.location=DIR/host.jks | '' | ''
            hadoopNameNode        | dfs.namenode.plugins=org.apache.hadoop.fs.Path           | '' | ''
            hadoopResourceManager,hadoopNodeManager | yarn.nodemanager.aux-services=mapreduce_shuffle,s;yarn.nodemanager.aux-services.s.class=a.YarnShuffleService | named-class | a.YarnShuffleService
            """)
    void aFileOrClassThatIsMissingIsNamed(String roles, String keys, String rule, String words) {
        List<String> findings = findings(roles, properties(keys));

        assertThat(findings)
                .hasSize(rule.isEmpty() ? 0 : 1)
                .allMatch(line -> line.contains("error[" + rule + "]") && line.contains(words));
    }

    @Test
    void theDaemonsJavaJudgesItsOptionsAndWritesNothing() {
        String harmless = "hadoopEnv: HDFS_NAMENODE_OPTS=-Xlog:gc:file=DIR/gc.log -Xloggc:DIR/gc.log -XX:+UseSerialGC";

        assertThat(findings(NAME_NODE, harmless)).isEmpty();
        assertThat(findings(NAME_NODE, harmless + " -XX:+NoSuchOption"))
                .singleElement()
                .asString()
                .contains("jvm-option");
        assertThat(dir.resolve("gc.log")).doesNotExist();
    }

    @Test
    void aKeytabMustHoldThePrincipal() {
        try (Realm realm = new Realm(dir)) {
            String keys =
                    "hadoop.security.authentication=kerberos;dfs.namenode.keytab.file=" + realm.keytab("nn/127.0.0.1");

            assertThat(findings(NAME_NODE, properties(keys + ";dfs.namenode.kerberos.principal=nn/_HOST@EXAMPLE.COM")))
                    .isEmpty();
            assertThat(findings(NAME_NODE, properties(keys + ";dfs.namenode.kerberos.principal=dn/_HOST@EXAMPLE.COM")))
                    .singleElement()
                    .asString()
                    .contains("error[keytab]", "no usable key for dn/");
        }
    }

    @ParameterizedTest
    @CsvSource({"400, made-up, ''", "9, made-up, warning[key-store]", "400, other, error[key-store]"})
    void aKeyStoreMustOpenAndItsCertificateLast(int days, String password, String finding) {
        TlsContexts.Identity host = new Authority(dir, "ca").issue("host", "DNS:localhost", days);
        Run.program(
                        Map.of(),
                        "openssl",
                        "pkcs12",
                        "-export",
                        "-in",
                        host.certificate(),
                        "-inkey",
                        host.key(),
                        "-passout",
                        "pass:made-up",
                        "-out",
                        dir.resolve("host.p12"))
                .succeeded();
        Scratch.unchecked(() -> Files.createDirectories(dir.resolve("local")));
        Scratch.write(dir.resolve("local/ssl-server.xml"), Folders.xml("ssl.server.keystore.password=" + password));

        assertThat(findings(NAME_NODE, properties(HTTPS)))
                .hasSize(finding.isEmpty() ? 0 : 1)
                .allMatch(line -> line.contains(finding));
    }

    private static String properties(String keys) {
        return "hadoopProperty: " + keys.replace(";", "\nhadoopProperty: ");
    }

    private List<String> findings(String roles, String lines) {
        Path ldif = Scratch.write(
                dir.resolve("red.ldif"), """
                dn: clusterName=red
                hadoopVersion: 3
                hadoop.tmp.dir: DIR/data

                dn: cn=here,clusterName=red
                objectClass: %s
                hostname: 127.0.0.1
                %s
                """.formatted(roles, lines).replace("DIR", dir.toString()));
        Run doctor = Run.griddir(
                Map.of(
                        "GRIDDIR_HOST",
                        "127.0.0.1",
                        "GRIDDIR_HADOOP_HOME",
                        HadoopInstall.of(HadoopVersion.THREE).home().toString(),
                        "GRIDDIR_CONF_DIR",
                        dir + "/conf",
                        "GRIDDIR_STATE_DIR",
                        dir + "/state",
                        "GRIDDIR_LOCAL_DIR",
                        dir + "/local",
                        "GRIDDIR_USER",
                        System.getProperty("user.name")),
                "doctor",
                "--ldif",
                ldif);
        assertThat(doctor.out()).doesNotContain("[grid]", "[hadoop-version]");
        return doctor.out()
                .lines()
                .filter(line -> line.matches(".*\\[(named-\\w+|keytab|key-store|jvm-option)].*"))
                .toList();
    }
}
