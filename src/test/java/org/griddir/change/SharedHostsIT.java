package org.griddir.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.griddir.change.Desk.GRID;
import static org.griddir.change.Desk.RED;

import java.nio.file.Path;
import org.griddir.testing.LdapServer.Kind;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharedHostsIT {
    private static final String PROD = GRID.replace("node[1-9]", "node[1-9], far.prod.example, 10.0.0.1");
    private static final String BLUE =
            GRID.replace("red", "blue").replace("node", "leaf").replace("master", "trunk");

    private Desk desk;

    @BeforeEach
    void applyTheOtherGrid(@TempDir Path folder) {
        desk = new Desk(Kind.OPENLDAP.shared(), folder);
        desk.apply(PROD).succeeded();
    }

    @ParameterizedTest
    @ValueSource(strings = {"node1", "NODE1", "node1.prod.example", "far", "10.0.0.1"})
    void aHostOfAnotherGridIsRefusedOnce(String host) {
        assertThat(desk.apply(blueWith(host), "--force").exitedWith(1).err())
                .contains("grid red lists", "--allow shared-host");
        assertThat(desk.run("listgrids").out()).isEqualTo("red\n");

        desk.apply(blueWith(host), "--allow", "shared-host").succeeded();
        desk.apply(blueWith(host + ", leaf10")).succeeded();
    }

    @Test
    void namesThatOnlyLookAlikePass() {
        desk.apply(blueWith("far.test.example, node10, 10.0.0.2")).succeeded();
    }

    @Test
    void filesThatAreAppliedTogetherAreComparedAndMayMoveAHost() {
        desk.apply(BLUE).succeeded();
        desk.apply(blueWith("new1") + "\n" + PROD.replace("node[1-9]", "node[1-9], new1"))
                .exitedWith(1);

        assertThat(desk.apply(blueWith("node9") + "\n" + PROD.replace("node[1-9]", "node[1-8]"))
                        .succeeded()
                        .out())
                .containsSubsequence("Grid red is now", "Grid blue is now");
        assertThat(desk.run("rollback", "red", 1, "--yes").exitedWith(1).err()).contains("grid blue lists node9");
    }

    @Test
    void aBrokenAndUnfinishedGridDoesNotStopAnother() {
        desk.server().modify("""
                dn: %s
                changetype: modify
                add: hadoopChangeMarker
                hadoopChangeMarker: nonsense
                -
                add: hadoopProperty
                hadoopProperty: no equals sign
                """.formatted(RED));

        desk.apply(BLUE).succeeded();
    }

    @Test
    void aPlanBetweenFilesSaysSoToo() {
        assertThat(desk.run("plan", desk.file(blueWith("node1")), "--ldif", desk.file(PROD))
                        .succeeded()
                        .err())
                .contains("apply would refuse", "--allow shared-host");
    }

    private static String blueWith(String hosts) {
        return BLUE.replace("leaf[1-9]", "leaf[1-9], " + hosts);
    }
}
