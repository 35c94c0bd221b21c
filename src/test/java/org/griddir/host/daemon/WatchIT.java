package org.griddir.host.daemon;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.host.DirectoryHistory;
import org.griddir.host.Watch;
import org.griddir.ldap.read.Directory;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.RackMarks;
import org.griddir.spi.daemon.Reporter;
import org.griddir.testing.Await;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Realm;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The watch beside daemons that only listen, and an {@code hdfs dfsadmin} that notes its calls. */
@Tag("live")
@Tag("host")
class WatchIT {
    private static final String PROXY = "hadoop.proxyuser.hue.hosts: edge1";

    private final FakeHost host = new FakeHost().describe("hadoopNameNode");

    @BeforeEach
    void bootWithAnAdminToolThatKeepsNotes() {
        host.sh(
                "mkdir -p disks/tmp/dfs/name/current; touch disks/tmp/dfs/name/current/VERSION; chown -R \"$1\" disks/tmp",
                FakeHost.USER);
        host.reading("boot").succeeded();
        host.sh("""
                cat >hadoop/bin/hdfs <<EOF
                #!/bin/sh
                shift 2; echo "\\$USER \\$*" >>$PWD/open/calls
                [ -z "\\$KRB5CCNAME" ] || klist >>$PWD/open/calls
                test ! -e $PWD/open/refusing
                EOF
                """);
    }

    @AfterEach
    void endDaemons() {
        host.close();
    }

    @Test
    void aRefreshThatFailsStaysDueAndOneThatWorksIsNotRepeated() {
        List<Long> daemons = host.jvms();
        host.describe("hadoopNameNode", PROXY).sh("touch open/refusing");

        assertThat(host.reading("watch", "--once").exitedWith(1).err()).contains("has not taken the new proxy users");
        host.griddir("status").exitedWith(3);
        host.sh("rm open/refusing");
        assertThat(host.reading("watch", "--once").succeeded().out()).isEqualTo("namenode: took the new proxy users\n");
        assertThat(host.reading("watch", "--once").succeeded().out()).isEmpty();

        host.griddir("status").succeeded();
        assertThat(calls().lines())
                .hasSize(2)
                .containsOnly(FakeHost.USER + " dfsadmin -fs hdfs://127.0.0.1:0 -refreshSuperUserGroupsConfiguration");
        assertThat(host.jvms()).isEqualTo(daemons);
    }

    @Test
    void whatCannotBeRefreshedIsStaleAndALostRoleStopsNothing() {
        List<Long> daemons = host.jvms();

        assertThat(host.describe("hadoopNameNode", PROXY, "dfs.namenode.handler.count: 40")
                        .reading("watch", "--once")
                        .succeeded()
                        .err())
                .contains("The namenode is stale");
        assertThat(host.griddir("status").exitedWith(3).out())
                .contains("changed: hdfs-site.xml:dfs.namenode.handler.count\n");
        host.describe("hadoopDataNode").reading("watch", "--once").succeeded();

        assertThat(host.jvms()).isEqualTo(daemons);
    }

    @Test
    void restartingWhatIsStaleRefreshesWhereThatIsEnough() {
        List<Long> daemons = host.jvms();

        assertThat(host.describe("hadoopNameNode", PROXY)
                        .reading("restart", "--stale")
                        .succeeded()
                        .err())
                .contains("No daemon is stale");

        assertThat(host.jvms()).isEqualTo(daemons);
    }

    @Test
    void onAKerberosGridTheRefreshHasATicketFromTheDaemonsKeytab() {
        try (Realm realm = new Realm(host.dir.resolve("open"))) {
            Path keytab = realm.keytab("nn/127.0.0.1");
            host.sh("chown \"$1\" \"$2\"; chmod 644 open/krb5.conf", FakeHost.USER, keytab);
            host.variables.put("KRB5_CONFIG", realm.variables().get("KRB5_CONFIG"));

            host.describe(
                    "hadoopNameNode",
                    PROXY,
                    "hadoop.security.authentication: kerberos",
                    "dfs.namenode.kerberos.principal: nn/_HOST@EXAMPLE.COM",
                    "dfs.namenode.keytab.file: " + keytab);
            host.reading("watch", "--once").succeeded();
        }

        assertThat(calls())
                .containsSubsequence(
                        "-refreshSuperUserGroupsConfiguration", "Default principal: nn/127.0.0.1@EXAMPLE.COM");
    }

    @Test
    void aMasterAskedForAnUnknownRackLooksAtOnceAndNeverGuesses() throws InterruptedException {
        String racks = "hadoopRack: /a\n\ndn: cn=b,clusterName=red\nhadoopRack: /b\nhostname: 127.0.0.2";
        host.describe("hadoopNameNode", racks).reading("render").succeeded();
        assertThat(rackOf("127.0.0.4").exitedWith(1).out()).isEmpty();
        Thread watch = new Thread(() -> host.reading("watch", "--interval", 3600));
        watch.start();
        try {
            Await.until(
                    "the watch runs",
                    () -> Files.exists(host.dir.resolve("state/run").resolve(RackMarks.WATCH_PID)));
            assertThat(rackOf("127.0.0.4").succeeded().out()).isEqualTo("/default-rack\n");

            host.describe("hadoopNameNode", racks + ", 127.0.0.3");

            Await.until("the script answers", () -> rackOf("127.0.0.3").exitCode() == 0);
            assertThat(rackOf("127.0.0.3").out()).isEqualTo("/b\n");
        } finally {
            watch.interrupt();
            watch.join();
        }
    }

    @Test
    void anOutageOfTheDirectoryIsOneNoteAndLeavesNothingOpen() {
        try (LdapServer directory = LdapServer.Kind.SERVE.start().load(host.ldif())) {
            host.variables.put("GRIDDIR_URL", directory.url());
            host.griddir("watch", "--once").succeeded();
        }
        host.variables.put("GRIDDIR_CONFIG", "/dev/null");
        List<String> notes = new ArrayList<>();
        Settings settings = Settings.load(Map.of(), Optional.empty(), host.variables);
        Watch watch = new Watch(
                settings,
                () -> new Directory(settings),
                new DirectoryHistory(settings),
                new Reporter(notes::add, notes::add));
        watch.once();
        int before = new File("/proc/self/fd").list().length + Thread.activeCount();
        int told = notes.size();

        for (int round = 0; round < 40; round++) {
            watch.once();
        }

        assertThat(notes).hasSize(told).anyMatch(note -> note.contains("saved copy"));
        assertThat(new File("/proc/self/fd").list().length + Thread.activeCount())
                .isLessThan(before + 20);
    }

    @Test
    void adminRunsOnlyAdminTools() {
        host.griddir("admin", "namenode", "--", "dfsadmin", "-report").succeeded();

        assertThat(host.griddir("admin", "namenode", "--", "namenode")
                        .exitedWith(2)
                        .err())
                .contains("not one of the admin tools");
        assertThat(calls()).isEqualTo(FakeHost.USER + " dfsadmin -report\n");
    }

    private Run rackOf(String address) {
        return Run.program(
                Map.of("HADOOP_PID_DIR", host.dir + "/state/run/" + FakeHost.USER),
                host.dir.resolve("conf/topology.sh"),
                address);
    }

    private String calls() {
        return Scratch.read(host.dir.resolve("open/calls"));
    }
}
