package org.griddir.importer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.compare.ConfView;
import org.griddir.compare.Member;
import org.griddir.hadoop.Audience;
import org.griddir.hadoop.Secrets;

/** Which whole files of a conf dir must not go into a directory that every host can read. */
final class SecretFiles {
    /** How a keytab, a JKS and a JCEKS store begin, and the algorithm that opens a PKCS #12 store. */
    private static final Pattern KEY_STORE = Pattern.compile(
            "(?s)\\x05[\\x01\\x02]\\x00|\\xfe\\xed\\xfe\\xed|\\xce\\xce\\xce\\xce|\\x30.{1,4}\\x02\\x01\\x03\\x30");

    private static final Pattern KEY_OF_SECRET_FILE = Pattern.compile(
            "(?i).*(keytab|secret|password|keystore|truststore|credential|zk[.-]auth|zookeeper\\.auth).*");
    private static final Pattern ASSIGNMENT =
            Pattern.compile("\\s*(?:export\\s+|set\\s+)?([\\w.*-]{1,200})\\s*[=:]\\s*[\"']?([^\"'\\s$`%].*)");
    private static final Pattern XML_PROPERTY =
            Pattern.compile("<name>\\s*([^<\\s]{1,200})\\s*</name>\\s*<value>([^<]+)</value>");

    private SecretFiles() {}

    /** Why the file belongs in the local dir, whatever is in it. */
    static Optional<String> byName(String name) {
        if (Audience.isLocalOnly(name)) {
            return Optional.of("it steers a setuid program");
        }
        return Secrets.isSecretFile(name) ? Optional.of("it holds keys or a password") : Optional.empty();
    }

    static Optional<String> byContent(Member.File file, ConfView view) {
        String text = new String(file.content().toArray(), ISO_8859_1);
        if (KEY_STORE.matcher(text).lookingAt() || text.contains("PRIVATE KEY-----")) {
            return Optional.of("it holds keys");
        }
        if (spellsOutSecret(text)) {
            return Optional.of("it holds a password");
        }
        return view.keysNaming(file.name()).stream()
                .filter(KEY_OF_SECRET_FILE.asMatchPredicate())
                .findFirst()
                .map(key -> key + " names it")
                .or(() -> Optional.of("other users may not read it").filter(reason -> view.isGuarded(file.name())));
    }

    private static boolean spellsOutSecret(String text) {
        return XML_PROPERTY
                        .matcher(text)
                        .results()
                        .anyMatch(found -> Secrets.inProperty(found.group(1), found.group(2)))
                || text.lines().filter(line -> !line.strip().startsWith("#")).anyMatch(SecretFiles::isSecretLine);
    }

    private static boolean isSecretLine(String line) {
        Matcher assignment = ASSIGNMENT.matcher(line);
        return !Secrets.shownText(line).equals(line)
                || (assignment.matches()
                        && (Secrets.inVariable(assignment.group(1), assignment.group(2))
                                || Secrets.inProperty(assignment.group(1), assignment.group(2))));
    }
}
