package org.griddir.hadoop;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Which keys, variables and files hold something that must stay out of the directory, logs and reports. */
public final class Secrets {
    /** What a report shows in place of a secret. */
    public static final String HIDDEN = "<hidden>";

    /** Words that name a secret when they end a name, whatever stands between its words. */
    private static final String WORDS =
            "password|passwd|passphrase|secret|(secret|access|account|api|private|encryption|session)[._-]?(key|token)|secret[._-]?access[._-]?key";

    private static final Pattern SECRET_KEY = Pattern.compile("(?i).*(" + WORDS + ")"
            + "|.*[._-](pass|pwd|keypass|storepass|credential)"
            + "|fs\\.azure\\.(account\\.key|sas\\.fixed\\.token|account\\.oauth2\\.(client\\.secret|refresh\\.token|user\\.password))(\\..*)?"
            + "|fs\\.azure\\.sas\\..*\\.windows\\.net"
            + "|.*auth2?\\.(refresh|access)\\.token"
            + "|fs\\.s3a\\..*encryption\\.key"
            + "|fs\\.(oss|cosn|obs)\\..*securityToken"
            + "|.*zk[.-]auth|ha\\.zookeeper\\.auth");

    /** Each secret key holds one of these, which is far quicker to tell than a match. */
    private static final List<String> HINTS =
            List.of("pass", "pwd", "secret", "key", "token", "credential", "auth", ".sas.");

    /** Named like secrets, but switches, ids and periods. */
    private static final Pattern HARMLESS_KEY =
            Pattern.compile("(?i).*(\\.access\\.token|[._-](use|enable|require)[._-].*password)");

    private static final Pattern SECRET_VARIABLE = Pattern.compile("(?i).*(" + WORDS + "|_PASS|_TOKEN)");

    /** A password inside a longer value: a JVM option, a query parameter, or the user part of a URL. */
    private static final Pattern EMBEDDED = Pattern.compile(
            "(?i)((?:password|passwd|passphrase|secret|secret[._-]?key)=[\"']?|://[^/:@\\s]{1,200}:(?=[^/@\\s]{1,200}@))([^\\s\"'&;,@$][^\\s\"'&;,@]*)");

    /** A value that only says where the secret is: a variable, or a file after ZooKeeper's {@code @}. */
    private static final Pattern REFERENCE = Pattern.compile("\\s*(\\$\\{[^}]*}|\\$\\w+|@/\\S+|true|false)?\\s*");

    private static final Pattern SECRET_FILE = Pattern.compile(
            "(?i).*\\.(keytab|jks|jceks|bcfks|p12|pfx|key|keystore|password|secret)|(.*[._-])?(keystore|password|secret)");

    private Secrets() {}

    /** Whether the key's whole value is a secret by its name. */
    public static boolean isSecretKey(String key) {
        String lower = key.toLowerCase(Locale.ROOT);
        return HINTS.stream().anyMatch(lower::contains)
                && SECRET_KEY.matcher(key).matches()
                && (key.contains("oauth") || !HARMLESS_KEY.matcher(key).matches());
    }

    /** Whether this value of a key gives a secret away, wholly or in part. */
    public static boolean inProperty(String key, String value) {
        return !shown(key, value).equals(value);
    }

    public static boolean inVariable(String name, String value) {
        return !shownVariable(name, value).equals(value);
    }

    /** Whether a file of this name is a keytab, a key store or the like. */
    public static boolean isSecretFile(String name) {
        return SECRET_FILE.matcher(name).matches();
    }

    /** A key's value as a report may show it. */
    public static String shown(String key, String value) {
        return isSecretKey(key) ? hidden(value) : shownText(value);
    }

    public static String shownVariable(String name, String value) {
        return SECRET_VARIABLE.matcher(name).matches() ? hidden(value) : shownText(value);
    }

    /** Any text, with the passwords that it spells out hidden. */
    public static String shownText(String text) {
        return EMBEDDED.matcher(text).replaceAll("$1" + HIDDEN);
    }

    private static String hidden(String value) {
        return REFERENCE.matcher(value).matches() ? value : HIDDEN;
    }
}
