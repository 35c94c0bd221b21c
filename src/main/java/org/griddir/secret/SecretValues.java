package org.griddir.secret;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Judges a value of at most {@link Suspicion#JUDGED_LENGTH} characters by its form. */
final class SecretValues {
    /** Hadoop's, the shell's, Windows' and template engines'. Group 1 is a default value, group 2 a bare name. */
    private static final Pattern REFERENCE = Pattern.compile("\\$\\{[\\w.]++:?[-=]([^${}]*+)}|\\$\\{.*?}++|\\$\\(.*"
            + "|^`.*|\\{\\{.*?}}|<%.*?%>|[#%]\\{[^}]*+}|%\\(\\w++\\)s|^%\\w++%$|^@[\\w.]++@$|\\$(\\w++)");

    private static final Pattern PLACEHOLDER =
            Pattern.compile("CHANGE[-_]?ME|PASSWORD|TOKEN|SECRET|TODO|TBD|FIXME|SECRET:[\\w-]++:\\d++.*"
                    + "|(?i:<[\\w .-]*+>|&lt;.*&gt;|\\[[a-z _-]*+]|x{3,}|your[-_ ][a-z _-]*+|replace[-_ ]?(me|with[a-z _-]*+)"
                    + "|[a-z _-]*[-_ ]here|_[a-z_]+_|placeholder|redacted|hidden|%s"
                    + "|true\\|false|true|false|yes|no|on|off|none|null|nil|unset|enabled|disabled|required|optional|[01]"
                    + "|j?session[-_]?id|phpsessid)");

    /** Where a secret is kept: a path, ZooKeeper's {@code @FILE}, a provider's URI, or the ARN of a managed key. */
    private static final Pattern LOCATION = Pattern.compile("@?(~|\\.\\.?)?/[a-z0-9_.-]{2,}+(/[\\w.@*/-]*+)?"
            + "|[A-Z]:\\\\.*|/Users/.*|(hdfs|viewfs|s3a|gs)://[\\w.:/-]*+|(file|env|classpath|vault|arn|(local)?(jceks|bcfks)):.*|alias/.*"
            + "|[\\w./@-]+\\.(jks|jceks|p12|pem|key|keytab|json|txt|xml|conf|properties|password|secret)");

    private static final Pattern ORDINARY = Pattern.compile(
            "-?[\\d.]{1,10} ?(?i:[a-z]|ms|us|ns|[kmgt]b|sec|min|days?)?"
                    + "|([a-z][a-z0-9_]*+\\.){2,}+[A-Z][\\w$]*+([,\\s].*)?|[a-z][a-z0-9+]*+://[^@]*+|/[\\w./-]*+"
                    + "|([a-z][a-z0-9.-]*+:)?\\d{2,5}+([,/;].*)?|[\\w.-]++(/[\\w.-]++)?@[A-Z.]++"
                    + "|(?i:(hmac|pbkdf2with)?-?(sha|aes|md|pkcs|base|utf|rsa|tls|tlsv|oauth|x|scram-sha|hs|rs)[-_.]?[\\d.]*+"
                    + "|simple|kerberos|sasl|digest|basic|bearer|ldap|token|default|auto|always|never|plain|file|random"
                    + "|ok|oauth2\\w++|ntlm(v2)?|trace|debug|info|warn|error"
                    + "|anonymous|environment|instance[-_]?profile|(iam|assumed?)[-_]?role|(web|managed|workload)[-_]?identity)");

    private static final Pattern RANDOM = Pattern.compile("[A-Za-z0-9+/_-]{20,}+={0,2}");
    private static final Pattern WORDS =
            Pattern.compile("[a-z0-9]{1,11}+([-_/][a-z0-9]{1,11}+)++", Pattern.CASE_INSENSITIVE);

    private SecretValues() {}

    /** What is left when references are taken out, and their default values put in. */
    static String withoutReferences(String value) {
        Matcher reference = REFERENCE.matcher(value);
        StringBuilder rest = new StringBuilder();
        while (reference.find()) {
            String kept = reference.group(1) == null ? "" : reference.group(1);
            if (reference.group(2) != null && !isVariable(reference.group(2))) {
                kept = reference.group();
            }
            reference.appendReplacement(rest, Matcher.quoteReplacement(kept));
        }
        return reference.appendTail(rest).toString().strip();
    }

    // A password may hold a dollar sign too.
    private static boolean isVariable(String name) {
        return name.equals(name.toUpperCase(Locale.ROOT))
                || (name.equals(name.toLowerCase(Locale.ROOT)) && !hasDigit(name))
                || SecretNames.of(name) != Suspicion.NONE;
    }

    /** Whether it is no secret under any name. */
    static boolean isHarmless(String value) {
        return value.chars().noneMatch(Character::isLetterOrDigit)
                || isBinary(value)
                || PLACEHOLDER.matcher(value).matches()
                || LOCATION.matcher(value).matches();
    }

    // Compressed data spells "pw=" by chance. Bytes that are not UTF-8 are read as U+FFFD.
    private static boolean isBinary(String value) {
        long odd = value.chars()
                .filter(c -> c == 0xfffd || (c < ' ' && !Character.isWhitespace(c)))
                .count();
        return odd * 3 > value.length();
    }

    /** With SSE-KMS, S3A's encryption key is the id of a key that Amazon holds. */
    static boolean namesManagedKey(String key, String value) {
        return key.endsWith("encryption.key")
                && value.strip().matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
    }

    /** Whether it is a number, a duration, a class, an address, a principal, an algorithm or a usual choice. */
    static boolean isOrdinary(String value) {
        return ORDINARY.matcher(value).matches();
    }

    /** Whether it is one word that no language has. */
    static boolean isPasswordLike(String value) {
        if (value.length() < 6 || value.contains(" ") || value.chars().noneMatch(Character::isLetter)) {
            return false;
        }
        return hasDigit(value)
                || value.substring(0, value.length() - 1).chars().anyMatch(c -> "!#%^+:".indexOf(c) >= 0);
    }

    static boolean isRandom(String value) {
        return hasDigit(value)
                && RANDOM.matcher(value).matches()
                && !WORDS.matcher(value).matches();
    }

    private static boolean hasDigit(String value) {
        return value.chars().anyMatch(Character::isDigit);
    }
}
