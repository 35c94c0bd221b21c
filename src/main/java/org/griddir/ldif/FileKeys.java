package org.griddir.ldif;

import java.util.regex.Pattern;
import org.griddir.model.Quotes;
import org.griddir.service.Catalog;

/** The form {@code FILE:key}, which names a key of one file. */
final class FileKeys {
    /** A name with more dots is a key. */
    private static final Pattern USUAL_FILE_NAME =
            Pattern.compile("(?i)[^.]+(\\.[^.]+)?\\.(xml|cfg|conf|properties|sh|ini|json|toml|ya?ml|txt|policy)");

    /** What follows the first colon of {@code FILE:key: value} or {@code FILE:key=value}. */
    private static final Pattern KEY_AFTER_FILE = Pattern.compile("[\\w.*-]+(?:=|:\\s|:$)");

    private FileKeys() {}

    /** Whether {@code name:key} names a key of that file. */
    static boolean takesProperties(String name) {
        return Catalog.fileIn(name + ":").isPresent();
    }

    /** The key of {@code FILE:key}. */
    static String keyIn(String name, String file) {
        return name.substring(file.length() + 1).trim();
    }

    /** Whether the two sides of an LDIF line's first colon were meant as a file and a key, and not as a key and a value. */
    static boolean startsWithFile(String name, String rest) {
        return KEY_AFTER_FILE.matcher(rest).lookingAt()
                && USUAL_FILE_NAME.matcher(name).matches();
    }

    /** What to tell an author who wrote {@code FILE:key: value}. */
    static String shortFormHint(String file) {
        if (takesProperties(file)) {
            return "to choose a key's file, write \"hadoopProperty: " + file + ":key=value\"";
        }
        return Quotes.of(file)
                + " is not a file that takes properties. Give it whole, as an entry with hadoopFileContent";
    }
}
