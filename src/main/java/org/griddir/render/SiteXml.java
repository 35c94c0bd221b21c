package org.griddir.render;

import java.util.List;
import org.griddir.config.Property;
import org.griddir.model.Bytes;

/** Writes properties as one of Hadoop's XML files. */
final class SiteXml {
    private SiteXml() {}

    static Bytes of(List<Property> properties) {
        StringBuilder xml = new StringBuilder("""
                <?xml version="1.0" encoding="UTF-8"?>
                <!-- Written by griddir. Make changes in the directory, not here. -->
                <configuration>
                """);
        for (Property property : properties) {
            xml.append("  <property>\n");
            element(xml, "name", property.key());
            element(xml, "value", property.value());
            if (property.isFinal()) {
                element(xml, "final", "true");
            }
            xml.append("  </property>\n");
        }
        return Bytes.of(xml.append("</configuration>\n").toString());
    }

    // A parser would turn a literal carriage return into a line feed.
    private static void element(StringBuilder xml, String name, String text) {
        String escaped = text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\r", "&#13;");
        xml.append("    <")
                .append(name)
                .append('>')
                .append(escaped)
                .append("</")
                .append(name)
                .append(">\n");
    }
}
