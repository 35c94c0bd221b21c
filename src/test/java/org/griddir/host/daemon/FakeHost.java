package org.griddir.host.daemon;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.griddir.os.ProcFiles;
import org.griddir.testing.Await;
import org.griddir.testing.LdapServer;
import org.griddir.testing.LiveGrid;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;

/** A host whose Hadoop has the stand-in launch scripts and {@link FakeDaemon}s. Under root, these run as nobody. */
final class FakeHost implements AutoCloseable {
    static final boolean ROOT = System.getProperty("user.name").equals("root");
    static final String USER = ROOT ? "nobody" : System.getProperty("user.name");

    final Path dir = Scratch.folder("host");
    final Map<String, String> variables = new TreeMap<>();

    FakeHost() {
        String fake = FakeDaemon.class.getName().replace('.', '/') + ".class";
        sh(
                """
                chmod 755 . && install -d hadoop/bin hadoop/share/hadoop/common/lib && install -d -m 1777 open
                touch hadoop/share/hadoop/common/hadoop-common-3.5.0.jar
                for name in hadoop hdfs yarn mapred; do install "$1" hadoop/bin/$name; done
                install -D "$2" "classes/$3"
                """,
                Path.of("bootstrap/hadoop/3/launcher").toAbsolutePath(),
                Path.of("target/test-classes", fake).toAbsolutePath(),
                fake);
        variables.putAll(Map.of(
                "GRIDDIR_HOST", "127.0.0.1",
                "GRIDDIR_HADOOP_HOME", dir + "/hadoop",
                "GRIDDIR_CONF_DIR", dir + "/conf",
                "GRIDDIR_STATE_DIR", dir + "/state",
                "GRIDDIR_LOCAL_DIR", dir + "/local",
                "GRIDDIR_STORAGE_ROOTS", dir + "/disks",
                "GRIDDIR_USER", USER));
        describe("hadoopDataNode");
    }

    /** Gives the host its roles and more lines of LDIF, in which {@code DIR} is its folder. */
    FakeHost describe(String roles, String... lines) {
        Scratch.write(
                ldif(), """
                dn: clusterName=red
                objectClass: hadoopGlobalConfig
                hadoop.tmp.dir: DIR/disks/tmp
                fs.defaultFS: hdfs://127.0.0.1:0
                dfs.namenode.http-address: 127.0.0.1:0
                dfs.datanode.address: 127.0.0.1:0
                dfs.datanode.ipc.address: 127.0.0.1:0
                dfs.datanode.http.address: 127.0.0.1:0
                dfs.journalnode.rpc-address: 127.0.0.1:0
                dfs.journalnode.http-address: 127.0.0.1:0
                dfs.journalnode.edits.dir: DIR/disks/journal
                hadoopEnv: HADOOP_CLASSPATH=DIR/classes
                hadoopEnv: HADOOP_OPTS=%s %s

                dn: cn=here,clusterName=red
                objectClass: %s
                hostname: 127.0.0.1
                %s
                """.formatted(LiveGrid.SMALL_JVM, FakeDaemon.class.getName(), roles, String.join("\n", lines))
                        .replace("DIR/", dir + "/"));
        return this;
    }

    /** The lines of LDIF that make a script the start of hadoop-env.sh. */
    String environmentFile(String script) {
        return "\ndn: cn=hadoop-env.sh,cn=here,clusterName=red\nobjectClass: hadoopConfigFile\nhadoopFileContent: "
                + script;
    }

    Path ldif() {
        return dir.resolve("grid.ldif");
    }

    /** For a command that reads the grid. */
    Run reading(String command, Object... arguments) {
        return griddir(Stream.concat(Stream.of(command, "--ldif", ldif()), Stream.of(arguments))
                .toArray());
    }

    Run griddir(Object... arguments) {
        return Run.griddir(variables, arguments);
    }

    /** With a password file that outlasts the server. */
    void readFrom(LdapServer directory) {
        variables.putAll(directory.asReader());
        sh("install -m 600 \"$1\" password", variables.get("GRIDDIR_PASSWORD_FILE"));
        variables.put("GRIDDIR_PASSWORD_FILE", dir + "/password");
    }

    /** Applies its LDIF. */
    void apply(LdapServer directory, Object... arguments) {
        Stream<Object> command = Stream.of("apply", "--yes", ldif());
        Run.griddir(
                        directory.asWriter(),
                        Stream.concat(command, Stream.of(arguments)).toArray())
                .succeeded();
    }

    /** Makes empty files in its folder, as a daemon would. */
    void store(String... files) {
        for (String file : files) {
            sh("install -D /dev/null \"$1\"; chown -R \"$2\" disks/*", file, USER);
        }
    }

    long pid(String daemon) {
        String status = griddir("status", "--json", daemon).out();
        return Scratch.unchecked(() -> new ObjectMapper().readTree(status))
                .at("/daemons/0/pid")
                .asLong();
    }

    /** The JVMs of its daemons, found with no help from griddir. */
    List<Long> jvms() {
        return ProcessHandle.allProcesses()
                .map(ProcessHandle::pid)
                .filter(pid -> ProcFiles.commandLine(pid).contains("-Dhadoop.home.dir=" + dir + "/hadoop"))
                .sorted()
                .toList();
    }

    /** Owner and mode, as in {@code nobody rwx------}. */
    String access(String path) {
        return Scratch.unchecked(() -> Files.getOwner(dir.resolve(path)).getName() + " "
                + PosixFilePermissions.toString(Files.getPosixFilePermissions(dir.resolve(path))));
    }

    /** Runs in its folder. */
    void sh(String script, Object... arguments) {
        Stream<Object> shell = Stream.of("sh", "-ec", "cd \"$0\"; umask 022; " + script, dir);
        Run.program(Map.of(), Stream.concat(shell, Stream.of(arguments)).toArray())
                .succeeded();
    }

    @Override
    public void close() {
        jvms().forEach(pid -> ProcessHandle.of(pid).ifPresent(ProcessHandle::destroyForcibly));
        Await.until("the daemons are gone", () -> jvms().isEmpty());
        Scratch.delete(dir);
    }
}
