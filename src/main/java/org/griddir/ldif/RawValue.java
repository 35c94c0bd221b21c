package org.griddir.ldif;

import java.util.Optional;
import org.griddir.model.Bytes;
import org.griddir.model.Place;

/**
 * One value of an attribute.
 *
 * @param exact whether its outer blanks are meant, as they are in base64 and in a directory
 */
record RawValue(String name, Bytes content, Place place, boolean exact) {
    String text() {
        return content.text();
    }

    RawValue withText(String text) {
        return new RawValue(name, Bytes.of(text), place, exact);
    }

    RawValue stripped() {
        String text = text();
        String stripped = text.strip();
        return stripped.length() == text.length() ? this : withText(stripped);
    }

    /** What keeps the value out of an XML file, as the end of a sentence. */
    Optional<String> xmlFault() {
        String text = text();
        for (int index = 0; index < text.length(); index++) {
            char letter = text.charAt(index);
            if ((letter < ' ' && letter != '\t' && letter != '\n' && letter != '\r') || letter >= 0xFFFE) {
                return Optional.of(
                        "holds the character U+%04X, which XML cannot hold; remove it".formatted((int) letter));
            }
        }
        return Bytes.of(text).equals(content) ? Optional.empty() : Optional.of("is not UTF-8 text; encode it as UTF-8");
    }
}
