package org.griddir.secret;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.Pattern;

/** Files that are a secret as a whole: keytabs, key stores, private keys and password files. */
final class KeyStores {
    private static final Pattern NAME =
            Pattern.compile("(?i)(.*\\.(keytab|jks|jceks|bcfks|p12|pfx|ppk|key|pass|pwd|pw|token)"
                    + "|(.*[._-])?(keystore|passwords?|passwd|htpasswd|pgpass|netrc|secrets?)([._-](txt|file))?"
                    + "|id_(rsa|dsa|ecdsa|ed25519))(\\.(bak|old|orig))?");

    /** How a keytab, a JKS, a JCEKS and a PKCS #12 store, a DER private key and Hadoop's token file begin. */
    private static final Pattern MAGIC = Pattern.compile(
            "(?s)\\x05[\\x01\\x02]\\x00|\\xfe\\xed\\xfe\\xed|\\xce\\xce\\xce\\xce"
                    + "|\\x30.{1,4}\\x02\\x01\\x03\\x30|\\x30.{1,3}\\x02\\x01[\\x00\\x01][\\x02\\x04\\x30]|HDTS[\\x00\\x01]");

    private KeyStores() {}

    static boolean isNamedSo(String name) {
        return NAME.matcher(name).matches();
    }

    /** Whether the content shows that its name misleads: it is empty, a script or a public key. */
    static boolean isPublic(String text) {
        return text.isBlank() || text.startsWith("#!/") || text.startsWith("-----BEGIN PUBLIC KEY");
    }

    static boolean beginsSo(byte[] content) {
        return MAGIC.matcher(new String(content, 0, Math.min(content.length, 16), ISO_8859_1))
                .lookingAt();
    }
}
