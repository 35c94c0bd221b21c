package org.griddir.ldap.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.Entry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.griddir.model.Bytes;
import org.junit.jupiter.api.Test;

class SnapshotTest {
    @Test
    void partsReadBackInAnyOrderAndNotAtAllIfOneIsMissingOrDamaged() {
        GridContent content = randomFiles();
        List<String> parts = new ArrayList<>(new Snapshot.Inline(content).parts());
        Collections.reverse(parts);

        assertThat(parts).hasSize(3);
        assertThat(read(parts))
                .hasValueSatisfying(read -> assertThat(read.isSameAs(content)).isTrue());
        for (int index = 0; index < parts.size(); index++) {
            List<String> others = new ArrayList<>(parts);
            char[] damaged = others.remove(index).toCharArray();
            assertThat(read(others)).isEmpty();
            damaged[1000] = (char) (damaged[1000] ^ 1);
            others.add(new String(damaged));
            assertThat(read(others)).isEmpty();
        }
    }

    @Test
    void aNewerFormatIsRefused() {
        assertThatThrownBy(() -> read(List.of("griddir-snapshot 3 1/1\n"))).hasMessageContaining("format 3");
    }

    @Test
    void oneMoreHostInTheMiddleOfALongListChangesFewChunks() {
        List<String> hosts = new ArrayList<>();
        for (int number = 0; number < 100_000; number++) {
            hosts.add("node" + number + ".example.com");
        }
        List<Bytes> before = chunksOf(hosts);
        hosts.add("node50000a.example.com");
        List<Bytes> added = new ArrayList<>(chunksOf(hosts));
        added.removeAll(new HashSet<>(before));

        assertThat(before).hasSizeGreaterThan(40);
        assertThat(added).hasSizeBetween(1, 3);
    }

    private static List<Bytes> chunksOf(List<String> hosts) {
        Entry group = new Entry("cn=all", new Attribute("hostname", hosts));
        return Chunker.segmentsOf(new GridContent(List.of(ManagedEntry.of("cn=all", group))))
                .get(0);
    }

    private static Optional<GridContent> read(List<String> parts) {
        Entry record = new Entry("cn=record", new Attribute("hadoopSnapshot", ManagedEntry.bytes(parts)));
        return Snapshot.of(record).map(snapshot -> ((Snapshot.Inline) snapshot).content());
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
