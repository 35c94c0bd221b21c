package org.griddir.importer;

import java.util.Optional;
import java.util.regex.Pattern;
import org.griddir.compare.ConfEntry;
import org.griddir.compare.ConfView;
import org.griddir.secret.Secrets;
import org.griddir.service.Catalog;

/** Which whole files of a conf dir must not go into a directory that every host can read. */
final class SecretFiles {
    private static final Pattern KEY_OF_SECRET_FILE = Pattern.compile(
            "(?i).*(keytab|secret|password|keystore|truststore|credential|zk[.-]auth|zookeeper\\.auth).*");

    private SecretFiles() {}

    /** Why the file belongs in the local dir, whatever is in it. */
    static Optional<String> byName(String name) {
        if (Catalog.isLocalOnly(name)) {
            return Optional.of("it configures a setuid program");
        }
        return Secrets.isSecretFile(name) ? Optional.of("it holds keys or a password") : Optional.empty();
    }

    static Optional<String> byContent(ConfEntry.RegularFile file, ConfView view) {
        if (Secrets.inFile(file.name(), file.content())) {
            return Optional.of("it holds keys or a password");
        }
        for (String key : view.keysNaming(file.name())) {
            if (KEY_OF_SECRET_FILE.matcher(key).matches()) {
                return Optional.of(key + " names it");
            }
        }
        return view.isRestricted(file.name()) ? Optional.of("other users may not read it") : Optional.empty();
    }
}
