package org.griddir.xml;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.griddir.hadoop.XmlRules;
import org.griddir.model.Place;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.LocatorImpl;

/** Picks the properties and includes out of one file's elements. Like Hadoop, it skips any other element. */
final class PropertyHandler extends DefaultHandler {
    private static final String CONFIGURATION = "configuration";
    private static final Set<String> FIELDS = Set.of("name", "value", "final");
    private static final Set<String> WRAPPERS = Set.of(CONFIGURATION, "include", "fallback");

    private final XmlFileReader reader;
    private final Path file;
    private final int includeDepth;
    private final boolean isHadoopFile;
    private final boolean byPosition;
    private final Deque<Element> open = new ArrayDeque<>();
    private final Map<String, String> fields = new HashMap<>();
    private final StringBuilder text = new StringBuilder();
    private Locator locator = new LocatorImpl();
    private boolean isConfiguration;

    /** An element that has begun and not ended. */
    private static final class Element {
        final String name;
        final Place place;
        boolean ignored;
        boolean holdsProperties;
        boolean isProperty;
        boolean isField;
        boolean hasFallback;
        Optional<String> includeError = Optional.empty();

        Element(String name, Place place) {
            this.name = name;
            this.place = place;
        }
    }

    PropertyHandler(XmlFileReader reader, Path file, int includeDepth) {
        this.reader = reader;
        this.file = file;
        this.includeDepth = includeDepth;
        this.isHadoopFile = reader.layout().takesPlainKeys(String.valueOf(file.getFileName()));
        this.byPosition = XmlRules.findsPropertiesByPosition(reader.layout().version());
    }

    boolean isConfiguration() {
        return isConfiguration;
    }

    @Override
    public void setDocumentLocator(Locator documentLocator) {
        locator = documentLocator;
    }

    @Override
    public void startElement(String uri, String name, String qualifiedName, Attributes attributes) {
        Element parent = open.isEmpty() ? aboveRoot(qualifiedName) : open.element();
        Element element = new Element(name, here());
        open.push(element);
        boolean fallback = name.equals("fallback") && parent.name.equals("include");
        if (fallback) {
            parent.hasFallback = true;
            reader.noteFallback();
        }
        element.ignored = parent.ignored || (fallback && parent.includeError.isEmpty());
        if (element.ignored) {
            return;
        }
        classify(element, parent);
        if (element.isProperty) {
            beginProperty(attributes);
        } else if (element.isField) {
            text.setLength(0);
        } else if (name.equals("include") && attributes.getValue("href") != null) {
            String href = attributes.getValue("href");
            element.includeError =
                    reader.include(href, element.place, includeDepth).map(why -> "the include " + href + " " + why);
        }
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        text.append(characters, start, length);
    }

    @Override
    public void endElement(String uri, String name, String qualifiedName) {
        Element element = open.pop();
        if (element.ignored) {
            return;
        }
        if (element.isProperty) {
            endProperty(element.place);
        } else if (element.isField && !text.isEmpty()) {
            fields.put(name, text.toString());
        }
        if (element.includeError.isPresent()) {
            String why = element.includeError.get();
            if (!element.hasFallback) {
                throw XmlFileReader.malformed(
                        element.place, why + ", and has no fallback. Put a copy beside this file and include that.");
            }
            reader.warn(element.place, why + ", so its fallback was read");
        }
    }

    @Override
    public void skippedEntity(String name) {
        if (!name.startsWith("%")) {
            throw XmlFileReader.malformed(
                    here(), "&" + name + "; is defined outside this file and is never fetched. Use xi:include.");
        }
    }

    // Hadoop reads its own files whatever they hold. Another, such as logback.xml, may only share the root's name.
    private Element aboveRoot(String rootName) {
        isConfiguration = isHadoopFile || rootName.equals(CONFIGURATION);
        Element document = new Element("", here());
        document.ignored = !isConfiguration && includeDepth == 0;
        document.holdsProperties = true;
        return document;
    }

    private void classify(Element element, Element parent) {
        String name = element.name;
        element.holdsProperties = parent.holdsProperties && WRAPPERS.contains(name);
        element.isProperty = byPosition ? parent.holdsProperties && !WRAPPERS.contains(name) : name.equals("property");
        isConfiguration &= isHadoopFile
                || !parent.name.equals(CONFIGURATION)
                || name.equals("property")
                || element.holdsProperties;
        element.isField = FIELDS.contains(name) && (parent.isProperty || !byPosition);
    }

    private void beginProperty(Attributes attributes) {
        fields.clear();
        for (int i = 0; i < attributes.getLength() && !byPosition; i++) {
            fields.put(attributes.getLocalName(i), attributes.getValue(i));
        }
    }

    private void endProperty(Place place) {
        String key = fields.getOrDefault("name", "").trim();
        String mark = fields.getOrDefault("final", "");
        if (!mark.equals("true") && mark.strip().equalsIgnoreCase("true")) {
            reader.warn(place, key + " is not final, because Hadoop takes only the exact word true for that");
        }
        if (!key.isEmpty()) {
            reader.add(new XmlProperty(key, fields.getOrDefault("value", ""), mark.equals("true"), place));
        }
    }

    private Place here() {
        return new Place(file.toString(), locator.getLineNumber());
    }
}
