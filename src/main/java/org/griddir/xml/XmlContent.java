package org.griddir.xml;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.config.ConfLayout;
import org.griddir.config.Property;
import org.griddir.model.ConfigFile;
import org.griddir.model.Failure;

/** Reads the properties of a whole file that is in memory. It opens nothing, so pure code may use it. */
public final class XmlContent {
    private XmlContent() {}

    /**
     * Each key once, spelt as the version reads it, with the file's origin. Empty where the bytes alone do not tell
     * the properties: the file is not a Hadoop configuration, is malformed, or includes another.
     */
    public static Optional<List<Property>> propertiesOf(ConfigFile file, ConfLayout layout) {
        // The name serves only for messages, and a path could refuse its letters.
        Path name = Path.of(file.name().replaceAll("[^ -~]", "_"));
        if (!HadoopXml.isXml(name)) {
            return Optional.empty();
        }
        Optional<HadoopXml> xml;
        try {
            xml = new XmlFileReader(name, layout, false).read(file.content().toArray());
        } catch (Failure unreadable) {
            return Optional.empty();
        }
        if (xml.isEmpty()) {
            return Optional.empty();
        }
        List<Property> properties = new ArrayList<>();
        for (Property property : xml.get().asPropertiesOf(file.name())) {
            properties.add(new Property(
                    file.name(),
                    property.key(),
                    property.value(),
                    property.isFinal(),
                    property.layer(),
                    file.origin(),
                    List.of()));
        }
        return Optional.of(properties);
    }
}
