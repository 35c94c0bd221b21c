package org.griddir.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.griddir.check.Findings;
import org.griddir.model.Bytes;
import org.griddir.model.Place;
import org.griddir.model.Problem;
import org.griddir.os.ProgramResult;
import org.griddir.report.FindingsReport;
import org.griddir.report.Style;
import org.griddir.testing.Run;
import org.griddir.testing.ServedDirectory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every way in which a value reaches output, tried on a directory that already holds secrets. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SecretsInReportsTest {
    private static final String MARKER = "MadeUp";

    private static final String CLEAN = """
            dn: cn=nn,clusterName=red
            objectClass: hadoopNameNode
            hostname: nn1
            dfs-name-dir: /data/nn

            dn: cn=workers,clusterName=red
            objectClass: hadoopDataNode
            hostname: node[1-3]
            dfs-data-dir: /data/1

            dn: clusterName=red
            hadoopVersion: 3
            """;

    private static final String SECRETS = """
            description: Log in with password=MadeUp01
            db.password: MadeUp02
            site.url: jdbc:oracle:thin:yarn/MadeUp03@db:1521:orcl
            site.word: MadeUp04
            site.password.file: ${griddir.conf.dir}/bind
            site.password: ${site.word}
            hadoopClientProperty: fs.s3a.secret.key=MadeUp05
            hadoopEnv: MYSQL_PWD=MadeUp06
            hadoopEnv: HADOOP_OPTS=-Xmx4g -Dfs.s3a.session.token=MadeUp07

            dn: cn=odd,clusterName=red
            description: Uses ftp://me:MadeUp08@host/
            hostname: node1
            db.password: MadeUp09

            dn: cn=service.json,clusterName=red
            hadoopFileContent: {"db": {"password": "MadeUp10"}}

            dn: cn=jmxremote.password,clusterName=red
            hadoopFileContent: admin MadeUp11

            dn: cn=bind,clusterName=red
            hadoopFileContent: MadeUp12
            """;

    private static final String SILENCED = CLEAN + "hadoopIgnoreCheck: secret\n" + SECRETS;

    @TempDir
    static Path folder;

    private final ServedDirectory server = new ServedDirectory();

    @BeforeAll
    void storeTwoRevisionsOfSecrets() throws IOException {
        Files.writeString(folder.resolve("clean.ldif"), CLEAN);
        Files.writeString(folder.resolve("loud.ldif"), CLEAN + SECRETS);
        Files.writeString(folder.resolve("first.ldif"), SILENCED);
        Files.writeString(folder.resolve("second.ldif"), SILENCED.replace(MARKER, MARKER + "2"));
        assertHidden(run("apply --yes DIR/first.ldif").succeeded());
        assertHidden(run("apply --yes DIR/second.ldif").succeeded());
        run("render --ldif DIR/first.ldif --host node1 --out DIR/conf").succeeded();
    }

    @AfterAll
    void stopServer() {
        server.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            check DIR/loud.ldif                            | error[secret]
            check DIR/loud.ldif --json                     | site.word
            plan DIR/loud.ldif                             | error[secret]
            plan DIR/first.ldif                            | db.password: <hidden> -> <hidden>
            plan DIR/first.ldif --json                     | db.password
            plan DIR/clean.ldif                            | site.url
            plan DIR/clean.ldif --json                     | site.word
            history red                                    | MYSQL_PWD=<hidden>
            history red --json                             | site.word
            explain node1                                  | overrides <hidden>
            explain node1 --json                           | site.word
            explain node1 site.word                        | <hidden>
            show red                                       | Log in with
            show red --json                                | Log in with
            listgrids -l                                   | Log in with
            listgrids --json                               | Log in with
            render --host node1 --diff DIR/conf            | site.word
            render --host node1 --diff DIR/conf --json     | site.url
            import --grid blue node1=DIR/conf              | service.json
            """)
    void noCommandShowsASecret(String command, String expected) {
        Run run = run(command);

        assertThat(run.out() + run.err()).contains(expected);
        assertHidden(run);
    }

    @Test
    void thePageShowsNoSecret() throws IOException {
        run("show red --html DIR/red.html").succeeded();

        assertThat(Files.readString(folder.resolve("red.html")))
                .contains("db.password", "Uses ftp")
                .doesNotContain(MARKER);
    }

    @Test
    void historyGivesNoDigestToTestGuessesAgainst() {
        assertThat(run("history red --json").succeeded().out())
                .doesNotContain(Bytes.of("admin MadeUp11").sha256().substring(0, 8));
    }

    @Test
    void importPutsNoSecretInAFileEntry() {
        assertThat(run("import --grid blue node1=DIR/conf").succeeded().out())
                .doesNotContain("service.json", "jmxremote.password", "hadoop-env.sh");
    }

    @Test
    void eachSecretIsAnErrorThatStopsApplyAndSaysWhatToDo() {
        Run run = run("apply --yes DIR/loud.ldif").exitedWith(1);

        assertThat(run.err().lines().filter(line -> line.contains("error[secret]")))
                .hasSize(12)
                .allMatch(line -> line.contains("change it") && line.contains("griddir history red --prune --before"));
        assertThat(run.err()).contains("local-dir", "credential provider");
    }

    @Test
    void hostsAndExportsStillGetWhatIsStoredAndAnApplyCanRemoveIt() throws IOException {
        try (ServedDirectory own = new ServedDirectory()) {
            Run.griddir(own.asWriter(), "apply", "--yes", folder.resolve("first.ldif"))
                    .succeeded();
            assertThat(Run.griddir(own.asWriter(), "export", "red").succeeded().out())
                    .contains("MadeUp02");
            assertThat(Files.readString(folder.resolve("conf/core-site.xml"))).contains("MadeUp09");

            assertHidden(Run.griddir(own.asWriter(), "apply", "--yes", folder.resolve("clean.ldif"))
                    .succeeded());

            assertThat(Run.griddir(own.asWriter(), "export", "red").succeeded().out())
                    .doesNotContain(MARKER);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "db.password=MadeUp",
                "db.password MadeUp",
                "MadeUp01+abc==",
                "hadoopProperty: db.password:MadeUp",
                "hadoopProperty: db.password MadeUp",
                "hadoopEnv: export DB_PASSWORD=MadeUp",
                "db.password: MadeUp01\ndb.password: MadeUp02",
                "db.password: MadeUp # new",
                "dfs-replication: password=MadeUp",
                "fs-default-name: s3a://key:MadeUp/01@bucket",
                "dfs.namenode.http-address: http://me:MadeUp@nn1/",
                "dfs.replication: ${db.password}\ndb.password: MadeUp"
            })
    void noOtherFindingQuotesASecret(String lines) throws IOException {
        Files.writeString(folder.resolve("faulty.ldif"), CLEAN + lines + "\n");

        assertHidden(run("check DIR/faulty.ldif").exitedWith(1));
        assertHidden(run("explain node1 --ldif DIR/faulty.ldif"));
        assertHidden(run("listgrids -l --ldif DIR/faulty.ldif"));
    }

    @Test
    void aFindingOfDoctorThatQuotesAnErrorShowsNoSecret() {
        Problem problem = Problem.error("grid", Place.of("this host"), "cannot reach ftp://me:" + MARKER + "@host");
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        FindingsReport.print(new Findings(List.of(problem), 0), new PrintStream(out, true, UTF_8), new Style(false));

        assertThat(out.toString(UTF_8)).contains("ftp://me:<hidden>@host");
    }

    @Test
    void theEndOfALogShowsNoSecretEvenWhereALineIsCut() {
        String log = "x".repeat(380) + " ftp://me:" + MARKER.repeat(9) + "@host\nfailed with -Ddb.password=" + MARKER;

        assertThat(new ProgramResult(1, log).ending()).contains("failed with").doesNotContain(MARKER);
    }

    private static void assertHidden(Run run) {
        assertThat(run.out() + run.err()).doesNotContain(MARKER);
    }

    private Run run(String command) {
        return Run.griddir(
                server.asWriter(),
                Stream.of(command.split(" "))
                        .map(word -> word.replace("DIR", folder.toString()))
                        .toArray());
    }
}
