package org.griddir.secret;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Collections;
import java.util.regex.Pattern;

/** Files that are a secret as a whole: keytabs, key stores, private keys and password files. */
final class KeyStores {
    private static final Pattern NAME =
            Pattern.compile("(?i)(.*\\.(keytab|jks|jceks|bcfks|p12|pfx|ppk|key|pass|pwd|pw|token)"
                    + "|(.*[._-])?(keystore|passwords?|passwd|htpasswd|pgpass|netrc|secrets?)([._-](txt|file))?"
                    + "|(.*[._-])?realm\\.properties|id_(rsa|dsa|ecdsa|ed25519))(\\.(bak|old|orig))?");

    /** How a keytab, a JKS, a JCEKS and a PKCS #12 store, a DER private key and Hadoop's token file begin. */
    private static final Pattern MAGIC = Pattern.compile(
            "(?s)\\x05[\\x01\\x02]\\x00|\\xfe\\xed\\xfe\\xed|\\xce\\xce\\xce\\xce"
                    + "|\\x30.{1,4}\\x02\\x01\\x03\\x30|\\x30.{1,3}\\x02\\x01[\\x00\\x01][\\x02\\x04\\x30]|HDTS[\\x00\\x01]");

    private static final int JKS_MAGIC = 0xfeedfeed;

    private KeyStores() {}

    static boolean isNamedSo(String name) {
        return NAME.matcher(name).matches();
    }

    /** Whether the content shows that its name misleads: it is empty, a script or a public key. */
    static boolean isPublic(String text) {
        return text.isBlank() || text.startsWith("#!/") || text.startsWith("-----BEGIN PUBLIC KEY");
    }

    /** Whether it is a JKS trust store. In other formats the entries cannot be listed without the password. */
    static boolean holdsOnlyCertificates(byte[] content) {
        if (content.length < Integer.BYTES || ByteBuffer.wrap(content).getInt() != JKS_MAGIC) {
            return false;
        }
        try {
            KeyStore store = KeyStore.getInstance("JKS");
            store.load(new ByteArrayInputStream(content), null);
            for (String alias : Collections.list(store.aliases())) {
                if (!store.isCertificateEntry(alias)) {
                    return false;
                }
            }
            return true;
        } catch (IOException | GeneralSecurityException damaged) {
            return false;
        }
    }

    static boolean beginsSo(byte[] content) {
        return MAGIC.matcher(new String(content, 0, Math.min(content.length, 16), ISO_8859_1))
                .lookingAt();
    }
}
