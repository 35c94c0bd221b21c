package org.griddir.testing;

import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.SearchScope;
import java.util.Base64;
import java.util.Random;

/** Grids with large files, and the room that their history takes. */
public final class StoredHistory {
    private StoredHistory() {}

    /** File entries of grid red that hardly compress. Each seed gives other content. */
    public static String files(int count, int bytesEach, long seed) {
        Random random = new Random(seed);
        StringBuilder ldif = new StringBuilder();
        for (int file = 0; file < count; file++) {
            byte[] content = new byte[bytesEach];
            random.nextBytes(content);
            ldif.append("\ndn: cn=file%d.bin,clusterName=red\nobjectClass: hadoopConfigFile\nhadoopFileContent:: %s\n"
                    .formatted(file, Base64.getEncoder().encodeToString(content)));
        }
        return ldif.toString();
    }

    /** Of all values below grid red's {@code ou=state}. */
    public static long bytesOn(LdapServer server) {
        return Scratch.unchecked(() -> {
            try (LDAPConnection connection = server.connect(server.writer())) {
                long bytes = 0;
                for (Entry entry : connection
                        .search("ou=state,clusterName=red," + LdapServer.BASE, SearchScope.SUB, "(objectClass=*)")
                        .getSearchEntries()) {
                    for (Attribute attribute : entry.getAttributes()) {
                        for (byte[] value : attribute.getValueByteArrays()) {
                            bytes += value.length;
                        }
                    }
                }
                return bytes;
            }
        });
    }
}
