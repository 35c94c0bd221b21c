package org.griddir.ldap.connect;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.griddir.model.Failure;

/** A password is the first line of its file, so the newline that an editor adds is not part of it. */
public final class PasswordFile {
    private PasswordFile() {}

    public static String read(Path file) {
        try {
            // LDAP would take an empty password as a wish to stay anonymous, and report success.
            return Files.readString(file)
                    .replace("\uFEFF", "")
                    .lines()
                    .findFirst()
                    .filter(line -> !line.isEmpty())
                    .orElseThrow(() -> Failure.wrong(
                            "the password-file " + file + " is empty. Put the password on its first line."));
        } catch (IOException e) {
            throw Failure.cannot("read the password-file " + file, e);
        }
    }
}
