package org.griddir.secret;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.cert.Certificate;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.griddir.hadoop.Keys;
import org.griddir.model.Bytes;
import org.griddir.model.HadoopVersion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
    /** A line of secrets.txt or look-alikes.txt. */
    private record Case(String name, boolean isFile, String text) {
        boolean isFound() {
            return isFile ? Secrets.inFile(name, Bytes.of(text)) : Secrets.inProperty(name, text);
        }

        String shown() {
            return isFile ? Secrets.shownText(text) : Secrets.shown(name, text);
        }
    }

    @Test
    void aBinaryFileIsASecretOnlyForReadableText() {
        byte[] noise = new byte[4096];
        new Random(1).nextBytes(noise);
        Bytes chance =
                Bytes.of(noise).followedBy(Bytes.of(new byte[] {-1, ' ', 'p', 'w', 'd', '=', 'K', '7', 'x', -1}));

        assertThat(Secrets.inFile("lib.so", chance)).isFalse();
        assertThat(Secrets.inFile("lib.so", chance.followedBy(Bytes.of("\ndb.password=made-up-7\n"))))
                .isTrue();
    }

    @Test
    void everyFormOfSecretIsFoundAndHidden() throws IOException {
        assertThat(cases("secrets.txt"))
                .isNotEmpty()
                .filteredOn(each -> !each.isFound() || each.shown().matches("(?is).*(made|4711).*"))
                .isEmpty();
    }

    @Test
    void noLookAlikeIsFound() throws IOException {
        assertThat(cases("look-alikes.txt"))
                .isNotEmpty()
                .filteredOn(Case::isFound)
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileIsJudgedAlikeWithAByteOrderMarkAndWindowsLineEnds(String encoding) throws IOException {
        for (String table : List.of("secrets.txt", "look-alikes.txt")) {
            assertThat(cases(table))
                    .filteredOn(Case::isFile)
                    .filteredOn(each -> {
                        String text = "\ufeff" + (each.text() + "\n").replace("\n", "\r\n");
                        Bytes content = Bytes.of(text.getBytes(Charset.forName(encoding)));
                        return Secrets.inFile(each.name(), content) != each.isFound();
                    })
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource(HadoopVersion.class)
    void noDefaultOfHadoopIsASecret(HadoopVersion version) {
        assertThat(Keys.known(version))
                .filteredOn(key ->
                        Secrets.inProperty(key, Keys.defaultOf(key, version).orElse("")))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hdfs.keytab",
                "site.jceks",
                "jmxremote.password",
                "httpfs-signature.secret",
                "id_rsa",
                "realm.properties"
            })
    void aKeyFileIsKnownByItsName(String name) {
        assertThat(Secrets.inFile(name, Bytes.of("x"))).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"05020000", "feedfeed00", "cececece00", "30820a0002010330", "308204be02010030"})
    void aKeyFileIsKnownByItsFirstBytes(String hex) {
        assertThat(Secrets.inFile("data", Bytes.of(HexFormat.of().parseHex(hex))))
                .isTrue();
    }

    @Test
    void aJavaKeyStoreIsASecretOnlyIfItHoldsAKey() throws Exception {
        KeyStore trusted =
                KeyStore.getInstance(new File(System.getProperty("java.home"), "lib/security/cacerts"), (char[]) null);
        Certificate certificate = trusted.getCertificate(trusted.aliases().nextElement());
        KeyStore store = KeyStore.getInstance("JKS");
        store.load(null, null);
        store.setCertificateEntry("authority", certificate);

        assertThat(Secrets.inFile("trust.jks", bytesOf(store))).isFalse();

        PrivateKey key = KeyPairGenerator.getInstance("EC").generateKeyPair().getPrivate();
        store.setKeyEntry("host", key, "made-up".toCharArray(), new Certificate[] {certificate});

        assertThat(Secrets.inFile("trust.jks", bytesOf(store))).isTrue();
    }

    private static Bytes bytesOf(KeyStore store) throws Exception {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        store.store(out, "made-up".toCharArray());
        return Bytes.of(out.toByteArray());
    }

    @Test
    void aPasswordInsideALongerValueIsHiddenAlone() {
        assertThat(Secrets.shownVariable("HADOOP_OPTS", "-Xmx1g -Djavax.net.ssl.trustStorePassword=hunter2 -server"))
                .isEqualTo("-Xmx1g -Djavax.net.ssl.trustStorePassword=<hidden> -server");
        assertThat(Secrets.shown("site.url", "ftp://me:hunter2@host/")).isEqualTo("ftp://me:<hidden>@host/");
        assertThat(Secrets.shown("site.env", "A=1,B_PASS=hunter2,C=3")).isEqualTo("A=1,B_PASS=<hidden>,C=3");
    }

    @Test
    void aKeyIsASecretWhenAPasswordRefersToIt() {
        SecretReferences references = new SecretReferences();
        references.add("site.url", "jdbc:mysql://${site.host}/a?password=${site.first}");
        references.add("site.host", "db1");
        references.add("site.first", "${env.SECOND}");
        references.add("SECOND", "hunter2");
        references.add("site.password", "${site.dir}/password");
        references.add("site.dir", "/etc/site");
        references.add("a.password", "${b}");
        references.add("b", "${a.password}");

        assertThat(references.secretNames()).containsExactly("SECOND");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", " ", "<", "<a ", "<name>", "${", "://a:", "pass=/ab/", "password ", "name=", "curl -"})
    void aSecretIsFoundAfterAMegabyteOfNearMatches(String unit) {
        String text = unit.repeat(1_000_000 / unit.length()) + "\n@\ndb.password=hunter2";

        assertThat(Secrets.shownText(text)).endsWith("db.password=<hidden>");
    }

    private static List<Case> cases(String table) throws IOException {
        try (InputStream in = Objects.requireNonNull(SecretsTest.class.getResourceAsStream(table))) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split(" ", 3))
                    .map(parts -> new Case(parts[0], parts[1].equals("|"), parts[2].replace("\\n", "\n")))
                    .toList();
        }
    }
}
