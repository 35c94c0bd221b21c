package org.griddir.change;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.griddir.testing.Exports;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;

/** An operator's desk: a folder for LDIF files, and an account that may write to a server. */
record Desk(LdapServer server, Path folder) {
    static final String RED = "clusterName=red," + LdapServer.BASE;

    static final String GRID = """
            dn: clusterName=red
            hadoopVersion: 3
            dfs.replication: 3

            dn: cn=master,clusterName=red
            objectClass: hadoopNameNode
            hostname: master
            dfs.name.dir: /srv/name1, /srv/name2

            dn: cn=workers,clusterName=red
            objectClass: hadoopDataNode
            hostname: node[1-9]
            dfs.data.dir: /data/1, /data/2
            """;

    Run run(Object... arguments) {
        return Run.griddir(server.asWriter(), arguments);
    }

    Run apply(String ldif, Object... options) {
        return apply(server.asWriter(), ldif, options);
    }

    Run apply(Map<String, String> variables, String ldif, Object... options) {
        return Run.griddir(
                variables,
                Stream.concat(Stream.of("apply", "--yes", file(ldif)), Stream.of(options))
                        .toArray());
    }

    Path file(String ldif) {
        return Scratch.write(Scratch.unchecked(() -> Files.createTempFile(folder, "grid", ".ldif")), ldif);
    }

    void assertHolds(String ldif) {
        assertThat(Exports.withoutMarks(run("export", "red").succeeded()))
                .isEqualTo(run("export", "--ldif", file(ldif)).succeeded().out());
    }

    JsonNode history() {
        return json(run("history", "red", "--json").succeeded());
    }

    /** Of the revisions, newest first. */
    List<String> messages() {
        return history()
                .get("revisions")
                .valueStream()
                .map(revision -> revision.get("message").asText(""))
                .toList();
    }

    static JsonNode json(Run run) {
        return Scratch.unchecked(() -> new ObjectMapper().readTree(run.out()));
    }
}
