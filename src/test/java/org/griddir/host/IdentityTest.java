package org.griddir.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.griddir.settings.Settings;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.Test;

class IdentityTest {
    private static List<InetAddress> addresses(String... literals) {
        return Stream.of(literals)
                .map(literal -> Scratch.unchecked(() -> InetAddress.getByName(literal)))
                .toList();
    }

    @Test
    void namesComeBeforeAddressesAndLoopbackNever() {
        List<InetAddress> own =
                addresses("2001:db8:0:0:1:0:0:0", "127.0.0.1", "10.0.0.10", "fe80::1", "10.0.0.9", "::1");

        assertThat(Identity.names(Optional.of("Node1.Example.COM."), "NODE1.local", own))
                .containsExactly(
                        "node1.example.com",
                        "node1.local",
                        "node1",
                        "10.0.0.9",
                        "10.0.0.10",
                        "2001:db8:0:0:1::",
                        "2001:db8:0:0:1:0:0:0");
    }

    @Test
    void anAddressHasNoShortName() {
        assertThat(Identity.names(Optional.empty(), "10.0.0.9", List.of())).containsExactly("10.0.0.9");
    }

    @Test
    void theHostSettingIsTheOnlyName() {
        assertThat(Identity.names(new Settings(Map.of("host", "Node7."), Map.of(), false)))
                .containsExactly("node7");
    }
}
