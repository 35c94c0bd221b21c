package org.griddir.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.griddir.client.Workstation.argumentsOf;
import static org.griddir.client.Workstation.propertiesOf;
import static org.griddir.client.Workstation.target;
import static org.griddir.client.Workstation.words;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.griddir.testing.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The names of all grids in one grid's client conf dir. */
class GridNamesTest {
    private static final String PROVIDER = "dfs.client.failover.proxy.provider.";
    private static final String RPC = "dfs.namenode.rpc-address.";

    private Workstation user;

    @BeforeEach
    void sitDown(@TempDir Path home) {
        user = new Workstation(home);
        add("solo", "solo-nn", "");
    }

    @Test
    void eachReachableGridIsANameserviceAndOnlyTheOwnIsInternal() {
        assertThat(confOf("solo"))
                .containsEntry("fs.defaultFS", "hdfs://solo-nn:8020")
                .containsEntry("dfs.nameservices", "blue,cyan,solo")
                .containsEntry("dfs.internal.nameservices", "solo")
                .containsEntry(RPC + "solo", "solo-nn:8020")
                .containsEntry("dfs.ha.namenodes.cyan", "nn1,nn2")
                .containsEntry(RPC + "cyan.nn2", "cyan2:8020")
                .containsEntry("dfs.namenode.http-address.cyan.nn2", "cyan2:9870");
    }

    @Test
    void onlyAddressesCross() {
        add("other", "other-nn", """
                hadoopProperty: dfs.replication=marker
                hadoopProperty: dfs.client.failover.proxy.provider.other=org.marker.Provider
                hadoopProperty: dfs.namenode.rpc-address.solo=marker:1
                hadoopClientProperty: dfs.client.failover.max.attempts.other=marker""");

        assertThat(confOf("solo").toString()).contains("other-nn:8020").doesNotContain("marker");
    }

    @ParameterizedTest
    @ValueSource(strings = {"main", "MAIN", "blue1", "archive", "main.blue1"})
    void noGridShadowsANameOfTheCurrentOne(String name) {
        user.files.set(
                0,
                user.write(
                        "all.ldif",
                        Workstation.read(Workstation.GRIDS)
                                .replace(
                                        "dn: clusterName=blue\n",
                                        "dn: clusterName=blue\nhadoopProperty: site.logs=hdfs://archive/a\n")));
        Map<String, String> before = confOf("blue");
        add(name, "intruder", "");

        Map<String, String> after = confOf("blue");

        before.remove("dfs.nameservices");
        assertThat(after).containsAllEntriesOf(before);
        assertThat(after.get(RPC + name)).isNotEqualTo("intruder:8020");
        assertThat(after).doesNotContainKey(PROVIDER + name.toUpperCase(Locale.ROOT));
    }

    @Test
    void aNameNodeThatIsCalledLikeItsGridKeepsItsPort() {
        add("twin", "twin", "fs.defaultFS: hdfs://twin:9000");

        assertThat(confOf("solo"))
                .doesNotContainKey(PROVIDER + "twin")
                .hasEntrySatisfying("fs.twin.impl", text -> assertThat(text).contains("hdfs://twin:9000/path"));
        assertThat(confOf("twin")).containsEntry("dfs.internal.nameservices", "this_grid");
    }

    @Test
    void anotherGridsNameNodeKeepsItsNameAndAUriThatCouldMeanBothIsRefused() {
        add("other", "cyan", "");

        assertThat(confOf("solo")).doesNotContainKey(PROVIDER + "cyan").containsEntry(RPC + "other", "cyan:8020");
        assertThat(argumentsOf(user.client().fs(target("solo", ""), words("-cp hdfs://cyan:8020/a cyan:/b"))))
                .isEqualTo("fs -cp hdfs://cyan:8020/a hdfs://main/b");
        assertThatThrownBy(() -> user.client().fs(target("solo", ""), words("-ls hdfs://cyan/")))
                .hasMessageContaining("both a grid and a NameNode's host");
    }

    @Test
    void aGridThatOnlyPointsAtANameDoesNotTakeIt() {
        user.files.add(
                user.write("annex.ldif", "dn: clusterName=annex\nhadoopVersion: 3\nfs.defaultFS: hdfs://cyan\n"));

        assertThat(confOf("solo")).containsEntry(RPC + "cyan.nn1", "cyan1:8020");
    }

    @Test
    void aGridMayTellItsClientsToUseAnothersName() {
        add(
                "other",
                "other-nn",
                "hadoopClientProperty: site.logs=hdfs://cyan/logs\nhadoopProperty: site.copy=s3a://blue/");

        assertThat(confOf("other")).containsKeys(RPC + "cyan.nn1", RPC + "blue.nn1");
    }

    @Test
    void aNameThatNoUriCanHoldGetsHyphens() {
        add("my_grid.eu", "mine", "");

        assertThat(confOf("solo")).containsEntry(RPC + "my-grid-eu", "mine:8020");
    }

    @Test
    void aNameWithHyphensForUnderscoresNeverTakesThatOfAnotherGrid() {
        add("My_grid", "intruder", "");
        add("my-grid", "mine", "");

        assertThat(confOf("solo")).containsEntry(RPC + "my-grid", "mine:8020").doesNotContainValue("intruder:8020");
    }

    @Test
    void aNameThatFitsTwoGridsIsRefusedUnlessOneIsTheOwn() {
        add("a.b", "dotted", "");
        add("a_b", "mine", "");

        assertThat(confOf("a_b")).containsEntry(RPC + "a-b", "mine:8020");
        assertThat(confOf("solo")).doesNotContainKey(RPC + "a-b");
        assertThatThrownBy(() -> user.client().fs(target("solo", ""), words("-ls hdfs://a-b/")))
                .hasMessageContaining("could mean grid a.b or a_b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solo  | red    | runs Hadoop 1
            solo  | vault  | demands Kerberos
            solo  | attic  | is no HDFS
            solo  | broken | is broken
            solo  | odd    | is broken
            vault | solo   | has no Kerberos
            """)
    void aGridThatCannotBeReachedHasTheReasonInItsPlace(String home, String other, String reason) {
        add("broken", "a, b", "hadoopVersion: 1");
        add("odd", "odd-nn", "fs.defaultFS: hdfs://${user.name}:8020");

        Map<String, String> conf = confOf(home);

        assertThat(conf.get(PROVIDER + other)).contains(other, reason);
        assertThatThrownBy(() -> user.client().fs(target(home, ""), words("-ls hdfs://" + other + "/a")))
                .hasMessageContaining(reason);
        assertThat(conf.get("dfs.nameservices")).doesNotContain(other);
        assertThat(conf).doesNotContainKey("ipc.client.fallback-to-simple-auth-allowed");
    }

    @Test
    void underKerberosTheResourceManagerRenewsNoTokenForAName() {
        add("safe", "safe-nn", "hadoop.security.authentication: kerberos");

        assertThat(confOf("vault")).containsEntry("mapreduce.job.hdfs-servers.token-renewal.exclude", "safe,vault");
    }

    @ParameterizedTest
    @CsvSource({"solo, cyan, hdfs://cyan/path", "cyan, cyan, hdfs://cyan/path", "green, red, hdfs://red-nn:8020/path"})
    void aProgramThatIsGivenAGridPathLearnsTheFormThatWorks(String home, String grid, String form) {
        assertThat(confOf(home).get("fs." + grid + ".impl")).contains(form);
    }

    @ParameterizedTest
    @ValueSource(strings = {"file", "hdfs", "s3a", "spark", "lakefs", "JFS", "ceph", "AbstractFileSystem.hdfs"})
    void noGridTakesTheSchemeOfAFileSystem(String name) {
        add(name, "intruder", "");

        assertThat(confOf("solo")).doesNotContainKey("fs." + name + ".impl");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fs.acme.endpoint", "fs.acme.impl", "fs.AbstractFileSystem.acme.impl"})
    void noGridTakesASchemeThatTheCurrentOneHasASettingFor(String key) {
        add("home", "home-nn", "hadoopProperty: " + key + "=ours");
        add("acme", "intruder", "");

        assertThat(confOf("home")).containsEntry(key, "ours").containsKey(RPC + "acme");
        assertThat(confOf("home").toString()).doesNotContain("not acme:/path");
    }

    @Test
    void aCallsOwnRouteNeverTakesAThirdGridsName() {
        add("main", "third", "");

        Invocation call = user.client().fs(target("solo", ""), words("-cp cyan:/a hdfs://main/b"));

        assertThat(argumentsOf(call)).isEqualTo("fs -cp hdfs://main-cyan/a hdfs://main/b");
        assertThat(propertiesOf(call)).containsEntry(RPC + "main", "third:8020");
    }

    @Test
    void withNoCurrentGridAUriChoosesOne() {
        Invocation call = user.client().fs(target("", ""), words("-cp hdfs://solo/a hdfs://cyan/b"));

        assertThat(propertiesOf(call)).containsEntry("fs.defaultFS", "hdfs://solo-nn:8020");
        assertThatThrownBy(() -> user.client().fs(target("", ""), words("-ls hdfs://elsewhere/")))
                .hasMessageContaining("name a grid");
    }

    @Test
    void aJobAndARenderedDirHaveTheNamesToo() {
        Path out = user.home.resolve("gateway");
        Run.griddir("render", "--client", "--grid", "blue", "--out", out, "--ldif", Workstation.GRIDS)
                .succeeded();

        assertThat(out.resolve("hdfs-site.xml")).content().contains(RPC + "cyan.nn1");
        assertThat(propertiesOf(user.client().job(target("blue", ""), words("-D a=b -jar a.jar"))))
                .containsKey(RPC + "cyan.nn1");
    }

    private void add(String grid, String hosts, String lines) {
        user.files.add(user.write(grid + ".ldif", """
                dn: clusterName=%1$s
                objectClass: hadoopGlobalConfig
                %3$s

                dn: cn=master,clusterName=%1$s
                objectClass: hadoopNameNode
                hostname: %2$s
                """.formatted(
                        grid, hosts, lines.contains("hadoopVersion") ? lines : "hadoopVersion: 3\n" + lines)));
    }

    private Map<String, String> confOf(String grid) {
        return propertiesOf(user.client().confDir(target(grid, ""), List.of()).program(List.of("true")));
    }
}
