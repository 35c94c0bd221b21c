package org.griddir.xml;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.parsers.ParserConfigurationException;
import org.griddir.config.ConfLayout;
import org.griddir.config.Layer;
import org.griddir.config.Property;
import org.griddir.model.ConfigFile;
import org.griddir.model.Failure;
import org.griddir.model.Problem;
import org.xml.sax.SAXException;

/**
 * What a whole XML file that is in memory holds. Reading it opens nothing, so pure code may use it.
 *
 * @param properties its own, each key once and spelt as the version reads it; none unless it is a Hadoop configuration
 * @param holdsOnlyProperties whether it is a Hadoop configuration that includes no other file
 * @param requiredIncludes the files that it includes with no fallback
 * @param fault why it cannot be read, as sentences that follow its name
 */
public record XmlContent(
        List<Property> properties, boolean holdsOnlyProperties, List<String> requiredIncludes, Optional<String> fault) {
    public static XmlContent of(ConfigFile file, ConfLayout layout) {
        // The name serves only for messages, and a path could refuse its letters.
        Path name = Path.of(file.name().replaceAll("[^ -~]", "_"));
        XmlFileReader reader = new XmlFileReader(name, layout, false);
        Optional<HadoopXml> xml;
        try {
            xml = HadoopXml.isXml(name) ? reader.read(file.content().toArray()) : Optional.empty();
        } catch (Failure unreadable) {
            return new XmlContent(List.of(), false, List.of(), Optional.of(describe(unreadable)));
        }
        List<Property> properties = new ArrayList<>();
        for (Property own : xml.isPresent() ? xml.get().asPropertiesOf(file.name()) : List.<Property>of()) {
            properties.add(new Property(
                    file.name(), own.key(), own.value(), own.isFinal(), Layer.GROUP, file.origin(), List.of()));
        }
        Map<String, Boolean> includes = reader.unreadIncludes();
        List<String> required = includes.keySet().stream()
                .filter(href -> !includes.getOrDefault(href, false))
                .toList();
        return new XmlContent(properties, xml.isPresent() && includes.isEmpty(), required, Optional.empty());
    }

    /** Empty where the bytes alone do not tell all the properties. */
    public static Optional<List<Property>> propertiesOf(ConfigFile file, ConfLayout layout) {
        XmlContent content = of(file, layout);
        return content.holdsOnlyProperties ? Optional.of(content.properties) : Optional.empty();
    }

    /** Every element of any XML file, in order; none if it is malformed. */
    public static List<XmlElement> elementsOf(ConfigFile file) {
        List<XmlElement> elements = new ArrayList<>();
        try {
            XmlFileReader.newParser()
                    .parse(new ByteArrayInputStream(file.content().toArray()), XmlElement.collectingInto(elements));
            return elements;
        } catch (IOException | SAXException | ParserConfigurationException malformed) {
            return List.of();
        }
    }

    // The parser quotes what follows a bare < or &, which is often part of a password.
    private static String describe(Failure failure) {
        Problem problem = failure.problems().get(0);
        String cause = problem.message().contains("entity")
                ? "it has an & that is not written as &amp;."
                : problem.message().replaceAll("\"[^\"]*\"", "\"...\"");
        return "cannot be read at its line " + problem.place().line() + ": " + cause;
    }
}
