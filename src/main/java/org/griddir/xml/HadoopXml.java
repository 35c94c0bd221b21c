package org.griddir.xml;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.config.ConfLayout;
import org.griddir.config.Layer;
import org.griddir.config.Property;
import org.griddir.hadoop.XmlRules;
import org.griddir.model.Bytes;
import org.griddir.model.Failure;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Origin;
import org.griddir.model.Problem;

/**
 * A {@code <configuration>} file with its includes filled in.
 *
 * @param declared every property in the order in which Hadoop meets it, repeats included
 * @param included the files that it includes, directly or not
 * @param warnings where it is not read as its author may think, such as an include whose fallback was taken
 */
public record HadoopXml(
        HadoopVersion version, List<XmlProperty> declared, List<Path> included, List<Problem> warnings) {
    /** Empty if the file is of another kind, such as fair-scheduler.xml. Malformed XML is a {@link Failure}. */
    public static Optional<HadoopXml> read(Path file, ConfLayout layout) {
        return isXml(file) ? new XmlFileReader(file, layout, true).readFile() : Optional.empty();
    }

    /** Reads the content as if it were that of the given file. */
    public static Optional<HadoopXml> read(Path file, Bytes content, ConfLayout layout) {
        return isXml(file) ? new XmlFileReader(file, layout, true).read(content.toArray()) : Optional.empty();
    }

    /** Each key once: of two equal keys, or two spellings of one, the last wins unless the first is final. */
    public List<XmlProperty> properties() {
        Map<String, XmlProperty> byKey = new LinkedHashMap<>();
        for (XmlProperty property : declared) {
            byKey.merge(XmlRules.keyAsRead(property.key(), version), property, XmlProperty::then);
        }
        return List.copyOf(byKey.values());
    }

    /** The {@linkplain #properties properties} as those of the named file of a conf dir, under the keys that Hadoop uses. */
    public List<Property> asPropertiesOf(String file) {
        List<Property> properties = new ArrayList<>();
        for (XmlProperty property : properties()) {
            properties.add(new Property(
                    file,
                    XmlRules.keyAsRead(property.key(), version),
                    property.value(),
                    property.isFinal(),
                    Layer.LOCAL,
                    new Origin.File(property.place()),
                    List.of()));
        }
        return properties;
    }

    static boolean isXml(Path file) {
        return file.toString().endsWith(".xml");
    }
}
