package org.griddir.ldif;

import static org.assertj.core.api.Assertions.assertThat;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.RDN;
import com.unboundid.ldif.LDIFReader;
import java.nio.file.Path;
import java.util.List;
import org.griddir.testing.Ldif;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One grid, written in every way that the reader takes. */
class TypedFormsTest {
    static final DN BASE = new DN(new RDN("ou", "grids"), new RDN("dc", "example"), new RDN("dc", "com"));
    private static final Path CASES = Path.of("src/test/resources/org/griddir/ldif");

    @ParameterizedTest
    @ValueSource(strings = {"clean.ldif", "dotted.ldif", "windows.ldif"})
    void everyFormGivesTheCanonicalEntries(String file) throws Exception {
        List<Entry> canonical =
                LDIFReader.readEntries(CASES.resolve("clean.ldif").toFile());

        assertThat(LdifText.of(LdifFiles.entries(List.of(CASES.resolve(file)), BASE)))
                .isEqualTo(LdifText.of(canonical));
    }

    @Test
    void theShortFormIsWhatAPersonWouldType() {
        String typed = """
                dn: clusterName=red
                objectClass: hadoopGlobalConfig
                hadoopReservedMemory: 4g
                dfs-block-size: 128m
                hadoopProperty: dfs.cluster.administrators= admins
                hadoopProperty: dfs.replication=2
                io.file.buffer.size: 131072
                hadoopProperty: ssl-client.xml:ssl.client.truststore.type=jks

                dn: cn=jt,clusterName=red
                objectClass: hadoopJobTracker
                hostname: jt

                dn: cn=workers,clusterName=red
                objectClass: hadoopDataNode, hadoopTaskTracker
                hostname: node[01-20]
                dfs-data-dir: /d2, /d10
                mapred-job-tracker: jt
                """;

        assertThat(LdifText.typed(Ldif.grid(typed))).isEqualTo(typed);
    }
}
