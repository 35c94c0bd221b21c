package org.griddir.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.griddir.model.HadoopVersion;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckDirectoryIT {
    private static final String WORKERS = "cn=workers,clusterName=red," + LdapServer.BASE;

    private final LdapServer server = LdapServer.Kind.SERVE.shared();

    @BeforeEach
    void loadTwoSoundGrids(@TempDir Path folder) throws IOException {
        server.load(new SoundGrid(HadoopVersion.THREE).writeIn(folder), Path.of("ldif-examples/green.ldif"));
    }

    @Test
    void everyGridIsCheckedUnlessOneIsNamed() {
        assertThat(check("--json").succeeded().out()).contains("[ \"green\", \"red\" ]");
        assertThat(check("--json", "--grid", "RED").succeeded().out()).contains("[ \"red\" ]");
        assertThat(check("--grid", "rde").exitedWith(4).err()).contains("Did you mean \"red\"?");
    }

    @ParameterizedTest
    @ValueSource(strings = {"node[5-9]", "node5,node6", "node5 node6"})
    void aListOrRangeThatLdapaddStoredIsFoundAtItsDn(String hosts) {
        server.modify("dn: " + WORKERS + "\nchangetype: modify\nadd: hostname\nhostname: " + hosts + "\n");

        assertThat(check().exitedWith(1).out())
                .startsWith(WORKERS + ": error[unexpanded]: hostname \"" + hosts + "\"")
                .hasLineCount(1);
    }

    @Test
    void aTypedValueThatLdapaddStoredIsJudgedAndCanBeSilenced() {
        server.modify("dn: " + WORKERS
                + "\nchangetype: modify\nadd: dfs-datanode-du-reserved\ndfs-datanode-du-reserved: lots\n");
        assertThat(check().exitedWith(1).out()).contains("error[value-type]", "lots");

        server.modify(
                "dn: " + WORKERS + "\nchangetype: modify\nadd: hadoopIgnoreCheck\nhadoopIgnoreCheck: value-type\n");
        assertThat(check().succeeded().err()).contains("1 silenced");
    }

    private Run check(String... arguments) {
        return Run.griddir(
                server.asReader(),
                Stream.concat(Stream.of("check"), Stream.of(arguments)).toArray());
    }
}
