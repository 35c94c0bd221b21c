package org.griddir.fleet;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.griddir.ldap.read.Directory;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;

/** Grid red in a real directory, with a remote shell that gives each host's answers from files. */
final class ScriptedGrid {
    private static final String SHELL = """
            host=$1; shift 2; cd "$(dirname "$0")"
            case $* in
              status*) topic=status ;;
              *-report) topic=report ;;
              *" fsck "*) topic=fsck ;;
              *-getServiceState*) topic=state ;;
              *-safemode*) topic=safemode ;;
              *-rollEdits) topic=roll ;;
              *"-- journal "*) topic=journal ;;
              *"-- recovery") topic=recovery ;;
              *) echo "$host $*" >>calls; touch changed; exit ;;
            esac
            if [ -f changed ] && [ -f "$host.$topic.later" ]; then cat "$host.$topic.later"; else cat "$host.$topic"; fi
            """;

    private final Path dir;
    private final LdapServer directory;

    ScriptedGrid(Path dir, String ldif) {
        this.dir = dir;
        this.directory = LdapServer.Kind.SERVE.shared().load(Scratch.write(dir.resolve("red.ldif"), ldif));
    }

    /** A topic that ends in {@code .later} is the answer once any host has been told to do something. */
    void answer(String host, String topic, String text) {
        Scratch.write(dir.resolve(host + "." + topic), text + "\n");
    }

    void status(String host, String daemon, String state, String... changed) {
        String settings = Stream.of(changed).map(name -> '"' + name + '"').collect(joining(", "));
        answer(host, "status", """
                {
                 "grid" : "red", "daemons" : [ { "name" : "%s", "state" : "%s", "changed" : [ %s ] } ] }
                """.formatted(daemon, state, settings));
    }

    void hdfs(String nameNode, HdfsOutput output) {
        answer(nameNode, "report", output.report());
        answer(nameNode, "fsck", output.fsck());
    }

    Run griddir(Object... arguments) {
        Map<String, String> variables = new TreeMap<>(directory.asWriter());
        variables.put("GRIDDIR_REMOTE_SHELL", "sh " + Scratch.write(dir.resolve("shell"), SHELL));
        variables.put("GRIDDIR_HADOOP_HOME", dir.resolve("no-hadoop").toString());
        variables.put("HOME", dir.toString());
        return Run.griddir(variables, arguments);
    }

    /** What hosts were told to do, rather than asked. */
    List<String> calls() {
        Path calls = dir.resolve("calls");
        return Files.exists(calls) ? Scratch.read(calls).lines().toList() : List.of();
    }

    List<String> excluded() {
        return new Directory(directory.settings(directory.reader()))
                .whole("red")
                .excluded()
                .names();
    }
}
