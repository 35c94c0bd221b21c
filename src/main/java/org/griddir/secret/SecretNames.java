package org.griddir.secret;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Judges the name of a key, variable, option or field by its words, however they are joined. */
final class SecretNames {
    /** Every suspect name contains one of these, which is far quicker to test than its words. */
    private static final List<String> HINTS =
            List.of("pass", "pw", "secret", "key", "token", "cred", "auth", "sas", "sig", "psk", "pin");

    /** Words that count even when they are joined to others, as in {@code PGPASSWORD}. */
    private static final List<String> STEMS =
            List.of("password", "passwd", "passphrase", "passcode", "secret", "token");

    /** Hadoop appends a host, a user or an account to these keys, which may have any name. */
    private static final List<String> KEY_PREFIXES = List.of(
            "fs.ftp.password.",
            "fs.sftp.password.",
            "fs.azure.account.key.",
            "fs.azure.account.oauth2.client.secret.",
            "fs.azure.account.oauth2.user.password.");

    /** Before "key", these make it a cryptographic key rather than a map's. */
    private static final Set<String> KINDS_OF_KEY = words("""
            secret access account api private encryption encrypt decryption session signing master shared license
            licence app application auth consumer storage sas hmac aes crypto sse subscription customer ssh""");

    /** After a secret word, these make the value something about the secret. */
    private static final Set<String> QUALIFIERS = words("""
            file files filename keyfile path paths dir directory location uri url endpoint address host hosts port
            alias aliases provider providers class classname impl factory manager handler binding resolver store
            enable enabled disable disabled required allowed use fallback mode type kind format encoding encoder
            algorithm cipher scheme method mechanism policy pattern regex prompt header attribute attr field column
            param parameter property name names id ids arn ref region version prefix suffix separator delimiter
            length bitlength size min max count interval timeout lifetime validity expiry expires expiration ttl age
            period script command cmd env var variable source service principal renewer issuer audience scope
            acl users groups queues capacity state filter keytab less authentication config conf home opts
            hashing strength check validation validator complexity rotation history retries attempts cache bucket
            namespace mount owner realm server level""");

    /** In these keys, a word such as "secret" is the name of a logger, a nameservice, a queue or a user. */
    private static final List<String> OTHER_PREFIXES = List.of(
            "log4j.logger.",
            "log4j.category.",
            "log4j.additivity.",
            "dfs.ha.namenodes.",
            "dfs.client.failover.",
            "fs.viewfs.mounttable.",
            "hadoop.proxyuser.",
            "key.acl.",
            "yarn.scheduler.capacity.",
            "kpasswd");

    private static final Set<String> OTHER_PASSES =
            words("ask by com sur over under first second last single multi one two per");

    private SecretNames() {}

    static Suspicion of(String name) {
        String tail = name.substring(Math.max(0, name.length() - Suspicion.JUDGED_LENGTH));
        String lower = tail.toLowerCase(Locale.ROOT);
        if (!hasHint(lower)) {
            return Suspicion.NONE;
        }
        for (String prefix : OTHER_PREFIXES) {
            if (lower.startsWith(prefix)) {
                return Suspicion.NONE;
            }
        }
        for (String prefix : KEY_PREFIXES) {
            if (lower.contains(prefix)) {
                return Suspicion.CERTAIN;
            }
        }
        boolean isAzureToken = lower.contains("fs.azure.sas.") || lower.contains("oauth2.refresh.token.");
        if ((isAzureToken && lower.endsWith(".windows.net")) || lower.endsWith("auth.user.info")) {
            return Suspicion.UNLESS_ORDINARY;
        }
        List<String> words = split(tail.startsWith("-D") ? tail.substring(2) : tail);
        if (words.size() > 1 && words.get(words.size() - 1).equals("value")) {
            words.remove(words.size() - 1);
        }
        return of(words);
    }

    private static boolean hasHint(String lower) {
        for (String hint : HINTS) {
            if (lower.contains(hint)) {
                return true;
            }
        }
        return false;
    }

    private static Suspicion of(List<String> words) {
        Suspicion strongest = Suspicion.NONE;
        for (int index = 0; index < words.size(); index++) {
            String word = words.get(index);
            if (QUALIFIERS.contains(word)) {
                strongest = Suspicion.NONE;
            }
            String before = index == 0 ? "" : words.get(index - 1);
            Suspicion suspicion = index == words.size() - 1 ? atEnd(before, word) : inside(before, word);
            if (suspicion.compareTo(strongest) > 0) {
                strongest = suspicion;
            }
        }
        return strongest;
    }

    private static Suspicion atEnd(String before, String word) {
        return switch (word) {
            case "password", "passwd", "passphrase", "passcode", "secret", "psk" -> Suspicion.CERTAIN;
            case "pw" -> before.isEmpty() ? Suspicion.IF_PASSWORD_LIKE : Suspicion.UNLESS_ORDINARY;
            case "token", "credential", "credentials", "creds" -> Suspicion.UNLESS_ORDINARY;
            case "auth" ->
                before.equals("zk") || before.equals("zookeeper")
                        ? Suspicion.UNLESS_ORDINARY
                        : Suspicion.IF_PASSWORD_LIKE;
            case "sas", "sig" -> Suspicion.IF_PASSWORD_LIKE;
            case "pin" -> before.endsWith("store") || before.equals("hsm") ? Suspicion.CERTAIN : Suspicion.NONE;
            case "signature" -> Suspicion.IF_RANDOM;
            default -> ofEnding(before, word);
        };
    }

    private static Suspicion ofEnding(String before, String word) {
        if (word.endsWith("key")) {
            String kind = beforeEnding(before, word, "key");
            if (kind.equals("public") || kind.equals("pub")) {
                return Suspicion.NONE;
            }
            return KINDS_OF_KEY.contains(kind) || word.endsWith("accesskey") ? Suspicion.CERTAIN : Suspicion.IF_RANDOM;
        }
        if (word.equals("pass") && before.isEmpty()) {
            return Suspicion.UNLESS_ORDINARY;
        }
        if (word.endsWith("pass")) {
            return OTHER_PASSES.contains(beforeEnding(before, word, "pass")) ? Suspicion.NONE : Suspicion.CERTAIN;
        }
        return word.endsWith("pwd") || word.endsWith("pw") ? Suspicion.CERTAIN : Suspicion.NONE;
    }

    private static String beforeEnding(String before, String word, String ending) {
        return word.equals(ending) ? before : word.substring(0, word.length() - ending.length());
    }

    private static Suspicion inside(String before, String word) {
        return switch (word) {
            case "password", "passwd", "passphrase", "pwd" -> Suspicion.UNLESS_ORDINARY;
            case "auth", "sig", "signature" -> Suspicion.NONE;
            default -> {
                Suspicion atEnd = atEnd(before, word);
                if (atEnd == Suspicion.IF_RANDOM) {
                    yield Suspicion.NONE;
                }
                yield atEnd.atMost(Suspicion.IF_PASSWORD_LIKE);
            }
        };
    }

    /** In lower case, split at whatever is not a letter, at a capital that follows a small letter, and at stems. */
    private static List<String> split(String name) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int index = 0; index <= name.length(); index++) {
            boolean isLetter = index < name.length() && Character.isLetter(name.charAt(index));
            boolean isHump = isLetter
                    && index > start
                    && Character.isUpperCase(name.charAt(index))
                    && Character.isLowerCase(name.charAt(index - 1));
            if (!isLetter || isHump) {
                addWord(name.substring(start, index).toLowerCase(Locale.ROOT), words);
                start = isHump ? index : index + 1;
            }
        }
        return words;
    }

    private static void addWord(String word, List<String> words) {
        if (word.isEmpty()) {
            return;
        }
        if (word.equals("phrase")
                && !words.isEmpty()
                && words.get(words.size() - 1).equals("pass")) {
            return;
        }
        for (String stem : STEMS) {
            int at = word.indexOf(stem);
            if (at < 0) {
                continue;
            }
            String rest = word.substring(at + stem.length());
            if (rest.length() <= 1 || rest.endsWith("key") || rest.equals("token") || QUALIFIERS.contains(rest)) {
                addWord(word.substring(0, at), words);
                words.add(stem);
                addWord(rest, words);
                return;
            }
        }
        words.add(word);
    }

    private static Set<String> words(String list) {
        return Set.of(list.replace('\n', ' ').split(" "));
    }
}
