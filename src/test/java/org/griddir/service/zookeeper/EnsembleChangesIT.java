package org.griddir.service.zookeeper;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The members of an ensemble change through apply. */
class EnsembleChangesIT {
    private static final String GRID = """
            dn: clusterName=red
            hadoopVersion: 3

            dn: cn=quorum,clusterName=red
            objectClass: hadoopZooKeeper
            hostname: %s
            """;

    private final LdapServer server = LdapServer.Kind.SERVE.shared();

    @TempDir
    Path folder;

    @BeforeEach
    void applyThree() {
        apply(GRID.formatted("zk[2-4]")).succeeded();
    }

    @Test
    void anIdOutlivesEveryChangeOfMembers() {
        apply(GRID.formatted("zk[1-4]")).succeeded();
        assertThat(ids()).containsExactly("1=zk2", "2=zk3", "3=zk4", "4=zk1");

        apply(GRID.formatted("zk1,zk3,zk4,zk2,zk0")).succeeded();
        apply(export().replace("hostname: zk0\n", "")).succeeded();
        assertThat(ids()).containsExactly("1=zk2", "2=zk3", "3=zk4", "4=zk1");
    }

    @Test
    void aHostThatReplacesAnotherGetsANewId() {
        apply(GRID.formatted("zk[1-3]")).succeeded();

        assertThat(ids()).containsExactly("1=zk2", "2=zk3", "4=zk1");
    }

    @Test
    void allCanBeReplacedOneAtATime() {
        for (String hosts : List.of("zk[2-5]", "zk[3-5]", "zk[3-6]", "zk[3,5,6]")) {
            apply(GRID.formatted(hosts)).succeeded();
        }

        assertThat(ids()).containsExactly("2=zk3", "4=zk5", "5=zk6");
    }

    @Test
    void theSameFileChangesNothing() {
        run("plan", file(GRID.formatted("zk[2-4]"))).succeeded();
        run("plan", file(export())).succeeded();
    }

    @ParameterizedTest
    @ValueSource(strings = {"zk2", "zk[4-6]", "zk[2-8]", "other[1-3]"})
    void aChangeThatLosesTheQuorumIsRefusedUntilItIsAllowed(String hosts) {
        Run refused = apply(GRID.formatted(hosts)).exitedWith(1);

        assertThat(refused.out() + refused.err()).contains("lose its quorum", "--allow quorum-lost");
        assertThat(ids()).containsExactly("1=zk2", "2=zk3", "3=zk4");
        apply(GRID.formatted(hosts), "--allow", "quorum-lost").succeeded();
    }

    @ParameterizedTest
    @CsvSource({
        "zoo.cfg:server.9=zk2:2888:3888, --allow quorum-lost",
        "zoo.cfg:dataDir=/data/other, --allow storage-dropped"
    })
    void aNewIdOrDataDirIsRefused(String property, String flag) {
        Run refused = apply(GRID.formatted("zk[2-4]") + "hadoopProperty: " + property + "\n")
                .exitedWith(1);

        assertThat(refused.out() + refused.err()).contains(flag);
    }

    /** As a member's own zoo.cfg has them. */
    private List<String> ids() {
        Path conf = folder.resolve("conf");
        run("render", "--host", "zk3", "--out", conf, "--state-dir", folder.resolve("state"))
                .succeeded();
        return Scratch.read(conf.resolve("zoo.cfg"))
                .lines()
                .filter(line -> line.startsWith("server."))
                .map(line -> line.substring("server.".length(), line.indexOf(':')))
                .toList();
    }

    private String export() {
        return run("export", "red").succeeded().out();
    }

    private Run apply(String ldif, Object... options) {
        return run(Stream.concat(Stream.of("apply", "--yes", file(ldif)), Stream.of(options))
                .toArray());
    }

    private Path file(String ldif) {
        return Scratch.write(folder.resolve("red.ldif"), ldif);
    }

    private Run run(Object... arguments) {
        return Run.griddir(server.asWriter(), arguments);
    }
}
