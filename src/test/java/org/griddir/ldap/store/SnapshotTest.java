package org.griddir.ldap.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.Entry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SnapshotTest {
    @Test
    void partsReadBackInAnyOrderAndNotAtAllIfOneIsMissingOrDamaged() {
        GridContent content = randomFiles();
        List<String> parts = new ArrayList<>(Snapshot.parts(content));
        Collections.reverse(parts);

        assertThat(parts).hasSize(3);
        assertThat(Snapshot.read(parts))
                .hasValueSatisfying(read -> assertThat(read.isSameAs(content)).isTrue());
        for (int index = 0; index < parts.size(); index++) {
            List<String> others = new ArrayList<>(parts);
            char[] damaged = others.remove(index).toCharArray();
            assertThat(Snapshot.read(others)).isEmpty();
            damaged[1000] = (char) (damaged[1000] ^ 1);
            others.add(new String(damaged));
            assertThat(Snapshot.read(others)).isEmpty();
        }
    }

    @Test
    void aNewerFormatIsRefused() {
        assertThatThrownBy(() -> Snapshot.read(List.of("griddir-snapshot 2 1/1\n")))
                .hasMessageContaining("format 2");
    }

    private static GridContent randomFiles() {
        Random random = new Random(5670);
        List<ManagedEntry> items = new ArrayList<>();
        for (String path : List.of("cn=a", "cn=größe")) {
            byte[] bytes = new byte[600_000];
            random.nextBytes(bytes);
            items.add(ManagedEntry.of(path, new Entry(path, new Attribute("hadoopFileContent", bytes))));
        }
        return new GridContent(items);
    }
}
