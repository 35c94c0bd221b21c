package org.griddir.ldif;

import static org.assertj.core.api.Assertions.assertThat;

import com.unboundid.ldap.sdk.DN;
import org.griddir.model.Grid;
import org.griddir.model.Setting;
import org.griddir.testing.Ldif;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What looks like {@code FILE:key} and is no error. {@link LdifErrorsTest} has the errors. */
class FileKeysTest {
    private static final String GRID = "dn: clusterName=red\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hadoop.ssl.client.conf: ssl-client.xml",
                "hadoop.ssl.client.conf:ssl-client.xml",
                "site.launch.conf: mode=fast",
                "mapred.child.env:A=1",
                "hadoopProperty: fs.viewfs.mounttable.c.link./a:b=hdfs://nn/a",
                "hadoopProperty: core-site.xml:a.b:c=1",
                "hadoopProperty: log4j.properties=1",
                "hadoopProperty: log4j.properties:a.b=c:d=e"
            })
    void aKeyThatOnlyResemblesAFileIsKeptAndWrittenBack(String line) {
        Grid grid = Ldif.grid(GRID + line);

        assertThat(grid.declarations().properties()).hasSize(1);
        assertThat(canonical(Ldif.grid(LdifText.typed(grid)))).isEqualTo(canonical(grid));
    }

    @Test
    void hadoopsOldSpellingsAreOneKeyOnlyInItsOwnFiles() {
        Grid grid = Ldif.grid(GRID + """
                hadoopProperty: dfs.block.size=1
                hadoopProperty: log4j.properties:dfs.block.size=2
                hadoopProperty: log4j.properties:dfs.blocksize=3
                """);

        assertThat(grid.declarations().properties()).extracting(Setting::value).containsExactly("1", "2", "3");
    }

    @Test
    void aFinalKeyNamesItsFileAsAPropertyDoes() {
        Grid grid = Ldif.grid(GRID + "hadoopFinal: hbase-site.xml: a.b, c.d");

        assertThat(grid.declarations().finalKeys()).containsExactly("c.d", "hbase-site.xml:a.b");
    }

    @Test
    void aStoredFinalKeyOutsideXmlStopsNoHost() {
        Grid grid = GridEntries.parse("copy", GRID + "hadoopFinal: log4j.properties:a");

        assertThat(grid.declarations().finalKeys()).containsExactly("log4j.properties:a");
    }

    private static String canonical(Grid grid) {
        return LdifText.of(GridEntries.of(grid, DN.NULL_DN));
    }
}
