package org.griddir.ldap.connect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.griddir.testing.LdapServer.BASE;

import com.unboundid.ldap.listener.InMemoryDirectoryServer;
import com.unboundid.ldap.listener.InMemoryDirectoryServerConfig;
import com.unboundid.ldap.listener.InMemoryListenerConfig;
import com.unboundid.ldap.listener.interceptor.InMemoryInterceptedSearchEntry;
import com.unboundid.ldap.listener.interceptor.InMemoryInterceptedSearchRequest;
import com.unboundid.ldap.listener.interceptor.InMemoryOperationInterceptor;
import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.SearchRequest;
import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.griddir.ldap.read.Directory;
import org.griddir.settings.Settings;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RangedAttributesTest {
    private static final int MAX_VALUES = 1500;

    enum Fault {
        NONE,
        NO_SECOND_RANGE,
        FIRST_RANGE_AGAIN,
        VALUES_SHIFTED,
        FEWER_VALUES_THAN_NAMED
    }

    @ParameterizedTest
    @ValueSource(ints = {1500, 1600, 3000, 3001})
    void aGroupThatComesInRangesIsReadWhole(int hosts) throws LDAPException {
        try (InMemoryDirectoryServer server = serverWith(hosts, Fault.NONE)) {
            assertThat(directoryAt(server).whole("red").hosts().size()).isEqualTo(hosts);
        }
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NONE")
    void rangesThatDoNotAddUpFailTheRead(Fault fault) throws LDAPException {
        try (InMemoryDirectoryServer server = serverWith(1600, fault)) {
            assertThatThrownBy(() -> directoryAt(server).whole("red"))
                    .hasMessageContainingAll("hostname of cn=workers", "in ranges", "MaxValRange");
        }
    }

    private static Directory directoryAt(InMemoryDirectoryServer server) {
        String url = "ldap://127.0.0.1:" + server.getListenPort() + "/" + BASE;
        return new Directory(new Settings(Map.of("url", url), Map.of(), false));
    }

    private static InMemoryDirectoryServer serverWith(int hosts, Fault fault) throws LDAPException {
        InMemoryDirectoryServerConfig config = new InMemoryDirectoryServerConfig(BASE);
        config.setSchema(null);
        config.setListenerConfigs(
                InMemoryListenerConfig.createLDAPConfig("ldap", InetAddress.getLoopbackAddress(), 0, null));
        config.addInMemoryOperationInterceptor(new WindowsRanges(fault));
        InMemoryDirectoryServer server = new InMemoryDirectoryServer(config);
        server.add(BASE, new Attribute("objectClass", "organizationalUnit"));
        server.add(
                "clusterName=red," + BASE,
                new Attribute("objectClass", "hadoopGlobalConfig"),
                new Attribute("hadoopVersion", "3"));
        server.add(
                "cn=workers,clusterName=red," + BASE,
                new Attribute("objectClass", "hadoopNodeGroup"),
                new Attribute(
                        "hostname",
                        IntStream.range(0, hosts).mapToObj(host -> "n" + host).toList()));
        server.startListening();
        return server;
    }

    /** Samba sends any number of values, so this stands in for Windows. */
    private static final class WindowsRanges extends InMemoryOperationInterceptor {
        private final Fault fault;

        WindowsRanges(Fault fault) {
            this.fault = fault;
        }

        @Override
        public void processSearchRequest(InMemoryInterceptedSearchRequest search) {
            String first =
                    search.getRequest().getAttributeList().stream().findFirst().orElse("");
            if (first.startsWith("hostname;range=")) {
                search.setProperty("start", Integer.valueOf(first.replaceAll("\\D", "")));
                SearchRequest plain = search.getRequest().duplicate();
                plain.setAttributes("hostname");
                search.setRequest(plain);
            }
        }

        @Override
        public void processSearchEntry(InMemoryInterceptedSearchEntry found) {
            Entry entry = found.getSearchEntry().duplicate();
            String[] all = entry.getAttributeValues("hostname");
            if (all == null || all.length <= MAX_VALUES) {
                return;
            }
            int start =
                    found.getProperty("start") instanceof Integer asked && fault != Fault.FIRST_RANGE_AGAIN ? asked : 0;
            int end = Math.min(all.length, start + MAX_VALUES);
            int from = switch (fault) {
                case VALUES_SHIFTED -> Math.max(0, start - 1);
                case FEWER_VALUES_THAN_NAMED -> start + 1;
                case NONE, NO_SECOND_RANGE, FIRST_RANGE_AGAIN -> start;
            };
            entry.removeAttribute("hostname");
            if (start == 0 || fault != Fault.NO_SECOND_RANGE) {
                String name = "hostname;range=" + start + "-" + (end == all.length ? "*" : String.valueOf(end - 1));
                entry.addAttribute(name, List.of(all).subList(from, end));
            }
            found.setSearchEntry(entry);
        }
    }
}
