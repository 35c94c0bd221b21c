package org.griddir.ldap.server;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.griddir.ldap.server.Serving.BASE;
import static org.griddir.ldap.server.Serving.EXAMPLE;
import static org.griddir.ldap.server.Serving.RED;

import com.unboundid.asn1.ASN1OctetString;
import com.unboundid.ldap.protocol.LDAPMessage;
import com.unboundid.ldap.protocol.SearchRequestProtocolOp;
import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.DereferencePolicy;
import com.unboundid.ldap.sdk.Filter;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.Modification;
import com.unboundid.ldap.sdk.ModificationType;
import com.unboundid.ldap.sdk.ResultCode;
import com.unboundid.ldap.sdk.SearchRequest;
import com.unboundid.ldap.sdk.SearchResult;
import com.unboundid.ldap.sdk.SearchResultEntry;
import com.unboundid.ldap.sdk.SearchScope;
import com.unboundid.ldap.sdk.controls.SimplePagedResultsControl;
import com.unboundid.ldap.sdk.extensions.PasswordModifyExtendedRequest;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Run;
import org.griddir.testing.Uncached;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServeTest {
    private static final String ACCOUNT = "cn=host," + BASE;
    private static final String ACCOUNT_ENTRY =
            "dn: " + ACCOUNT + "\nobjectClass: person\nsn: host\nuserPassword: hush\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", textBlock = """
            (&(objectclass=hadoopDataNode)(hostname=node1)) -> computenode1
            (&(objectclass=hadoopGlobalConfig)(clusterName=red)) -> red
            (cluster=RED) -> red
            (HOSTNAME=Node5) -> computenode2
            (|(hostname=jt1)(hostname=node4)) -> computenode2 jt1
            (|(hostname=jt2)(cn=masternn)) -> jt2 masternn
            (&(objectClass=hadoopTaskTracker)(!(hostname=node1))) -> computenode2
            (hostname=jt*) -> jt1 jt2
            (mapred-tasktracker-map-tasks-maximum>=5) -> computenode2
            (&(objectClass=top)(ou=*)) -> grids
            (|(no-such-attribute=1)(hostname=node9)(cn=jt1)) -> jt1
            """)
    void filtersFindTheirEntriesFromTheBaseAndFromAbove(String filter, String names) throws LDAPException {
        try (Serving serving = Serving.files(EXAMPLE)) {
            for (String top : List.of(BASE, "DC=Example, dc=com", "")) {
                assertThat(namesIn(serving.anonymous().search(top, SearchScope.SUB, filter)))
                        .isEqualTo(names);
            }
        }
    }

    @Test
    void scopesAndAttributeListsAreHonoured() throws LDAPException {
        try (Serving serving = Serving.files(EXAMPLE, Path.of("ldif-examples/green.ldif"))) {
            LDAPConnection client = serving.anonymous();
            assertThat(namesIn(client.search(BASE, SearchScope.ONE, "(objectClass=*)")))
                    .isEqualTo("green red");
            assertThat(namesIn(client.search(RED, SearchScope.BASE, "(objectClass=*)")))
                    .isEqualTo("red");
            assertThat(namesIn(client.search(RED, SearchScope.SUB, "(objectClass=hadoopNameNode)")))
                    .isEqualTo("masternn");
            assertThat(client.getEntry("cn=jt1,cluster=red," + BASE, "hostname").getAttributes())
                    .containsExactly(new Attribute("hostname", "jt1"));
            assertThat(client.getSchema().getObjectClass("hadoopNodeGroup")).isNotNull();
            refused(
                    ResultCode.NO_SUCH_OBJECT,
                    () -> client.search("ou=other,dc=example,dc=com", SearchScope.SUB, "(cn=*)"));
        }
    }

    @Test
    void pagesAddUpToTheWholeAnswer() throws LDAPException {
        try (Serving serving = Serving.files(EXAMPLE)) {
            LDAPConnection client = serving.anonymous();
            SearchRequest request = new SearchRequest(BASE, SearchScope.SUB, "(objectClass=hadoopNodeGroup)");
            List<String> pages = new ArrayList<>();
            ASN1OctetString cookie = new ASN1OctetString();
            do {
                request.setControls(new SimplePagedResultsControl(2, cookie, true));
                SearchResult page = client.search(request);
                pages.add(namesIn(page));
                cookie = SimplePagedResultsControl.get(page).getCookie();
            } while (cookie.getValueLength() > 0);
            assertThat(pages).containsExactly("computenode1 computenode2", "jt1 jt2", "masternn");
            request.clearControls();
            request.setSizeLimit(2);
            refused(ResultCode.SIZE_LIMIT_EXCEEDED, () -> client.search(request));
        }
    }

    @Test
    void gridsMoveBelowTheChosenBase() {
        try (Serving serving = new Serving(Optional.of("o=Big Data,c=de"), Optional.empty(), false, EXAMPLE)) {
            assertThat(serving.url()).endsWith("/o=Big%20Data,c=de");
            assertThat(Uncached.griddir("listgrids", "--url", serving.url())
                            .succeeded()
                            .out())
                    .isEqualTo("red\n");
        }
    }

    @Test
    void filesAloneAreReadOnly() {
        try (Serving serving = Serving.files(EXAMPLE)) {
            assertThatThrownBy(() -> serving.anonymous().delete("cn=jt1," + RED))
                    .hasMessageContaining("read-only")
                    .hasMessageContaining("--data");
        }
    }

    @Test
    void onlyTheAdminWritesAndAFailedBindEndsThat() throws LDAPException {
        try (Serving serving = Serving.data(folder, EXAMPLE)) {
            LDAPConnection client = serving.admin();
            LdapServer.modify(client, ACCOUNT_ENTRY);
            refused(ResultCode.INVALID_CREDENTIALS, () -> client.bind(Serving.ADMIN, "wrong"));
            refusesEveryWrite(client);
            client.bind(ACCOUNT, "hush");
            refusesEveryWrite(client);
            refused(ResultCode.PROTOCOL_ERROR, () -> {
                throw new LDAPException(client.processExtendedOperation(new PasswordModifyExtendedRequest("new")));
            });
        }
    }

    private static void refusesEveryWrite(LDAPConnection client) {
        Stream.<ThrowingCallable>of(
                        () -> client.add("cn=x," + RED, new Attribute("objectClass", "hadoopNodeGroup")),
                        () -> client.modify(RED, new Modification(ModificationType.REPLACE, "description", "x")),
                        () -> client.modifyDN("cn=jt1," + RED, "cn=x", true),
                        () -> client.delete("cn=jt1," + RED))
                .forEach(write -> refused(ResultCode.INSUFFICIENT_ACCESS_RIGHTS, write));
    }

    @Test
    void aPasswordIsNeitherShownNorMatchedNorStoredInClear() throws LDAPException {
        try (Serving serving = Serving.data(folder)) {
            LDAPConnection client = serving.admin();
            LdapServer.modify(client, ACCOUNT_ENTRY.replace("userPassword", "2.5.4.35"));
            assertThat(client.getEntry(ACCOUNT, "*", "+", "userPassword").toLDIFString())
                    .doesNotContain("assword", "SSHA");
            assertThat(namesIn(client.search(BASE, SearchScope.SUB, "(|(userPassword=*)(2.5.4.35>=a))")))
                    .isEmpty();
            assertThat(client.compare(ACCOUNT, "userPassword", "hush").compareMatched())
                    .isFalse();
            refused(ResultCode.INVALID_CREDENTIALS, () -> client.bind(ACCOUNT, "Hush"));
        }
        assertThat(folder.resolve("directory.ldif"))
                .content()
                .contains("userPassword: {SSHA}")
                .doesNotContain("hush");
    }

    @Test
    void requireBindShutsOutAnonymousReaders() throws LDAPException {
        try (Serving serving = new Serving(Optional.empty(), Optional.of(folder), true, EXAMPLE)) {
            assertThat(Uncached.griddir("listgrids", "--url", serving.url())
                            .exitedWith(4)
                            .err())
                    .contains("permission denied", "bind-dn");
            assertThat(serving.admin().getEntry(RED)).isNotNull();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cn=x,RED   | objectClass: hadoopNodeGroup;dfs.data.dir: /a          | 17
            cn=x,RED   | objectClass: hadoopNodeGroup;dfs-data-dir: /a          | 65
            cn=x,RED   | objectClass: hadoopNodeGroup;hadoopPriority: high      | 21
            cn=x,RED   | objectClass: hadoopNodeGroup;hostname:                 | 21
            cn=x,RED   | objectClass: hadoopNodeGroup;hostname: a;hostname: A   | 20
            cn=JT1,RED | objectClass: hadoopNodeGroup                           | 68
            cn=x,cn=y,RED | objectClass: hadoopNodeGroup                        | 32
            RED        | changetype: delete                                     | 66
            RED        | changetype: modify;replace: clusterName;clusterName: b | 65
            RED        | changetype: modify;replace: description;description: new;-;delete: dfs-replication;dfs-replication: 9 | 16
            """)
    void aWriteThatOpenLdapWouldRefuseChangesNothing(String dn, String lines, int code) throws LDAPException {
        try (Serving serving = Serving.data(folder, EXAMPLE)) {
            LDAPConnection admin = serving.admin();
            List<SearchResultEntry> before =
                    admin.search(BASE, SearchScope.SUB, "(objectClass=*)").getSearchEntries();
            String ldif = "dn: " + dn.replace("RED", RED) + "\n" + lines.replace(';', '\n') + "\n";
            assertThatThrownBy(() -> LdapServer.modify(admin, ldif))
                    .cause()
                    .isInstanceOfSatisfying(
                            LDAPException.class,
                            e -> assertThat(e.getResultCode()).isEqualTo(ResultCode.valueOf(code)));
            assertThat(admin.search(BASE, SearchScope.SUB, "(objectClass=*)").getSearchEntries())
                    .isEqualTo(before);
        }
    }

    @Test
    void theIndexFollowsEveryKindOfWrite() throws LDAPException {
        try (Serving serving = Serving.data(folder, EXAMPLE)) {
            LDAPConnection admin = serving.admin();
            admin.modify("cn=jt1," + RED, new Modification(ModificationType.REPLACE, "hostname", "node1"));
            admin.modifyDN("cn=jt1," + RED, "cn=moved", true);
            admin.delete("cn=computenode1," + RED);
            assertThat(namesIn(admin.search(BASE, SearchScope.SUB, "(hostname=node1)")))
                    .isEqualTo("moved");
            assertThat(namesIn(admin.search(BASE, SearchScope.SUB, "(|(hostname=jt1)(hostname=node2))")))
                    .isEmpty();
        }
    }

    @Test
    void aReaderThatStallsHoldsUpNobody() throws LDAPException, IOException {
        try (Serving serving = Serving.data(folder, EXAMPLE);
                Socket stalled = new Socket(InetAddress.getLoopbackAddress(), serving.port())) {
            LDAPConnection admin = serving.admin();
            admin.add(
                    "cn=big," + RED,
                    new Attribute("objectClass", "hadoopConfigFile"),
                    new Attribute("hadoopFileContent", new byte[1 << 19]));
            var everything = new SearchRequestProtocolOp(
                    BASE, SearchScope.SUB, DereferencePolicy.NEVER, 0, 0, false, Filter.create("(cn=*)"), null);
            for (int id = 1; id < 100; id++) {
                stalled.getOutputStream()
                        .write(new LDAPMessage(id, everything).encode().encode());
            }
            assertThat(stalled.getInputStream().read()).isNotNegative();
            admin.delete("cn=jt1," + RED);
            assertThat(serving.anonymous().getEntry("cn=jt1," + RED)).isNull();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --listen 0                        | 2 | name the LDIF files
            FILE --listen localhost           | 2 | write HOST:PORT
            FILE --listen 127.0.0.1:70000     | 2 | write HOST:PORT
            FILE --base grids                 | 2 | --base must be a DN
            FILE --listen-ldaps 0             | 2 | needs --tls-cert
            FILE --tls-cert FILE              | 1 | holds no certificate
            FILE --require-bind               | 2 | nobody could read
            --data FILE                       | 2 | needs a folder
            no-such.ldif                      | 1 | no-such.ldif
            """)
    void mistakesAreNamed(String arguments, int exitCode, String message) {
        Run run = Uncached.griddir((Object[]) ("serve " + arguments.replace("FILE", EXAMPLE.toString())).split(" "));
        assertThat(run.exitedWith(exitCode).err()).contains(message);
    }

    @Test
    void aPortInUseIsNamed() {
        try (Serving first = Serving.files(EXAMPLE)) {
            assertThat(Uncached.griddir("serve", EXAMPLE, "--listen", first.port())
                            .exitedWith(1)
                            .err())
                    .contains("127.0.0.1:" + first.port(), "in use");
        }
    }

    private static String namesIn(SearchResult result) {
        return result.getSearchEntries().stream()
                .map(entry -> entry.getDN().replaceAll("^\\w+=|,.*", ""))
                .collect(joining(" "));
    }

    private static void refused(ResultCode code, ThrowingCallable request) {
        assertThatThrownBy(request)
                .isInstanceOfSatisfying(
                        LDAPException.class, e -> assertThat(e.getResultCode()).isEqualTo(code));
    }
}
