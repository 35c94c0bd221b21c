package org.griddir.ldap.connect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.TreeMap;
import org.griddir.settings.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Decisions alone: nothing here opens a connection. */
class ServerTrustTest {
    private static final String BASE = "/ou=grids,dc=example,dc=com";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ldap://198.51.100.7          | timeout=1                     | true
            ldap://[2001:db8::7]         | timeout=1                     | true
            ldap://ldap.invalid          | timeout=1                     | true
            ldap://127.0.0.1.invalid     | timeout=1                     | true
            ldap://                      | timeout=1                     | true
            ldap://ldap.invalid          | sasl=external                 | true
            ldap://ldap.invalid          | password-file=p               | true
            ldap://ldap.invalid          | allow-unverified-server=false | true
            ldap://ldap.invalid          | allow-unverified-server=true  | false
            ldap://ldap.invalid          | allow-cleartext=true          | false
            ldap://ldap.invalid          | starttls=true                 | false
            ldap://ldap.invalid          | sasl=GSSAPI                   | false
            ldap://ldap.invalid          | keytab=k                      | false
            ldaps://ldap.invalid         | timeout=1                     | false
            ldap://127.0.0.2             | timeout=1                     | false
            ldap://[::1]                 | timeout=1                     | false
            ldap://LocalHost             | timeout=1                     | false
            """)
    void onlyAServerElsewhereThatCannotProveWhoItIsIsRefused(String server, String setting, boolean refused) {
        Map<String, String> values = new TreeMap<>(Map.of("url", server + BASE));
        values.put(setting.split("=", 2)[0], setting.split("=", 2)[1]);

        assertThat(ServerTrust.refusals(new Settings(values, Map.of(), false))).hasSize(refused ? 1 : 0);
    }

    @Test
    void aServerFromAnSrvRecordMustBeInTheBasesDomain() {
        ServerTrust trust = new ServerTrust(new Settings(Map.of(), Map.of(), false));

        assertThatCode(() -> trust.requireInDomain(server("LDAP1.eu.Example.com")))
                .doesNotThrowAnyException();
        assertThatThrownBy(() -> trust.requireInDomain(server("notexample.com")))
                .hasMessageContaining("outside");
        assertThatThrownBy(() -> trust.requireInDomain(server("example.com.invalid")))
                .hasMessageContaining("outside");
    }

    private static ServerUrl server(String host) {
        return ServerUrl.allIn(new Settings(Map.of("url", "ldaps://" + host + BASE), Map.of(), false))
                .get(0);
    }
}
