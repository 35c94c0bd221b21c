package org.griddir.render;

import java.util.List;
import org.griddir.config.Property;
import org.griddir.model.Bytes;

/** Writes properties as the lines that {@link java.util.Properties} reads back unchanged. */
final class PropertiesText {
    private PropertiesText() {}

    // The JDK's own writer adds the time, and escapes each colon, which the scripts that read zoo.cfg do not undo.
    static Bytes of(List<Property> properties) {
        StringBuilder text = new StringBuilder("# Written by griddir. Make changes in the directory, not here.\n");
        for (Property property : properties) {
            text.append(escape(property.key(), " :=#!")).append('=');
            text.append(property.value().startsWith(" ") ? "\\" : "")
                    .append(escape(property.value(), ""))
                    .append('\n');
        }
        return Bytes.of(text.toString());
    }

    private static String escape(String text, String special) {
        StringBuilder escaped = new StringBuilder();
        for (int index = 0; index < text.length(); index++) {
            char letter = text.charAt(index);
            if (letter < ' ' || letter > '~') {
                escaped.append("\\u%04x".formatted((int) letter));
            } else if (letter == '\\' || special.indexOf(letter) >= 0) {
                escaped.append('\\').append(letter);
            } else {
                escaped.append(letter);
            }
        }
        return escaped.toString();
    }
}
