package org.griddir.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.griddir.check.Findings;
import org.griddir.model.Grid;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Problem;
import org.griddir.resolve.Machine;
import org.griddir.resolve.Resolver;
import org.griddir.settings.Settings;
import org.griddir.testing.FreshMachine;
import org.griddir.testing.Ldif;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("live")
@Tag("host")
class DoctorIT {
    private static final String SET_UP = """
            dpkg --install /opt/griddir_*.deb >&2
            for user in hdfs mapred; do useradd --system $user; done
            ip address add 10.0.0.11/24 dev lo
            cat >/opt/red.ldif <<'EOF'
            dn: clusterName=red
            hadoopVersion: 1.2.1

            dn: cn=master,clusterName=red
            objectClass: hadoopNameNode, hadoopJobTracker
            hostname: master

            dn: cn=workers,clusterName=red
            objectClass: hadoopDataNode, hadoopTaskTracker
            hostname: node1
            dfs.data.dir: /srv/1/dfs, /srv/2/dfs, /srv/3/dfs, /usr/dfs
            mapred.local.dir: /srv/1/mapred
            mapred.task.tracker.task-controller: org.apache.hadoop.mapred.LinuxTaskController
            mapreduce.tasktracker.group: mapred
            EOF
            echo "hadoop-home = /opt/hadoop" >>/etc/griddir/griddir.conf
            doctor() { echo "== $1"; griddir doctor --host node1 --ldif /opt/red.ldif "${@:2}" || echo "exit $?"; }
            """;

    @Test
    void eachFaultIsNamedAndEachFixWorks() {
        String[] reports =
                FreshMachine.run(HadoopVersion.ONE, SET_UP + """
                install -d /srv/1/dfs /srv/3 /etc/griddir/local
                install -d -o hdfs -m 777 /srv/2/dfs
                echo "/dev/none /srv/3 ext4 defaults" >/etc/fstab
                install -m 755 /dev/null /opt/hadoop/bin/task-controller
                echo mapred.local.dir=/elsewhere >/etc/griddir/local/taskcontroller.cfg
                install -m 644 /dev/null /srv/password
                read -r _ < <(griddir serve --listen 0.0.0.0:50010 /opt/red.ldif)
                (ulimit -n 1024; doctor broken --password-file /srv/password)

                echo "10.0.0.12 node1" >/etc/hosts; ip route add 10.0.0.12 dev lo; ip address del 10.0.0.11/24 dev lo
                doctor elsewhere
                ip address add 10.0.0.11/24 dev lo
                printf '%s\\n' "10.0.0.11 other node1" >/etc/hosts
                doctor misnamed --hadoop-home /srv

                printf '%s\\n' "10.0.0.11 node1" "10.0.0.11 master" >/etc/hosts
                sed -i 's|, /srv/3/dfs, /usr/dfs|\\ndfs.datanode.address: 0.0.0.0:50011|' /opt/red.ldif
                chown hdfs /srv/1/dfs; chmod 755 /srv/2/dfs; chmod 600 /srv/password; mount -o remount,noatime /srv
                chown root:mapred /opt/hadoop/bin/task-controller; chmod 6050 /opt/hadoop/bin/task-controller
                printf '%s\\n' mapred.local.dir=/srv/1/mapred mapreduce.tasktracker.group=mapred >/etc/griddir/local/taskcontroller.cfg
                for port in 8020 9001; do read -r _ < <(griddir serve --listen 10.0.0.11:$port /opt/red.ldif); done
                doctor mended --password-file /srv/password
                """).out().split("== \\w+\n");

        assertThat(reports[1])
                .contains(
                        "node1: error[loopback-name]",
                        "master: warning[master-unreachable]",
                        "datanode: error[port-in-use]: something else listens on port 50010",
                        "/srv/1/dfs: error[storage]: hdfs cannot write",
                        "/srv/2/dfs: warning[storage-mode]",
                        "/srv/3/dfs: error[storage]",
                        "not mounted",
                        "/usr/dfs: error[storage]",
                        "/srv: warning[storage-atime]",
                        "datanode: warning[open-files]",
                        "/srv/password: error[readable-secret]",
                        "chmod 6050",
                        "Write: mapred.local.dir=/srv/1/mapred",
                        "it names no group",
                        "warning[java-version]",
                        "exit 1");
        assertThat(reports[2]).contains("error[forward-dns]: the name leads to 10.0.0.12");
        assertThat(reports[3]).contains("warning[reverse-dns]: 10.0.0.11 leads back to other", "error[hadoop-version]");
        assertThat(reports[4].lines())
                .allMatch(line -> line.matches(".*warning\\[(java-version|swap|open-files|storage-space)].*"));
    }

    @Test
    void swapAndNfsAreReadFromTheKernelsTables(@TempDir Path dir) throws IOException {
        Files.createDirectories(dir.resolve("sys/vm"));
        Files.createDirectories(dir.resolve("self"));
        Files.writeString(dir.resolve("swaps"), "Filename Type\n/swap file\n");
        Files.writeString(dir.resolve("sys/vm/swappiness"), "60\n");
        Files.writeString(
                dir.resolve("self/mounts"), "/dev/a / ext4 rw 0 0\nfiler:/x " + dir.toRealPath() + " nfs4 rw 0 0\n");
        Grid grid = Ldif.grid(
                "dn: clusterName=red\n\ndn: cn=g,clusterName=red\nobjectClass: hadoopDataNode\nhostname: 127.0.0.1\ndfs.data.dir: "
                        + dir + "/dfs\n");
        Settings settings =
                new Settings(Map.of("state-dir", dir.toString(), "conf-dir", dir + "/conf"), Map.of(), false);

        Findings findings = Doctor.examine(settings, () -> Resolver.resolve(grid, "127.0.0.1", Machine.ELSEWHERE), dir);

        assertThat(findings.warnings()).extracting(Problem::rule).contains("swap", "storage-nfs");
    }
}
