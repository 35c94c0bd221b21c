package org.griddir.xml;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.xml.sax.Attributes;
import org.xml.sax.helpers.DefaultHandler;

/**
 * One element of an XML file.
 *
 * @param depth 0 for the root
 * @param text what stands in it before any other element, trimmed
 */
public record XmlElement(String name, int depth, Map<String, String> attributes, String text) {
    static DefaultHandler collectingInto(List<XmlElement> elements) {
        return new Collector(elements);
    }

    private static final class Collector extends DefaultHandler {
        private final List<XmlElement> elements;
        private final StringBuilder text = new StringBuilder();
        private int depth;
        private boolean isLastOpen;

        Collector(List<XmlElement> elements) {
            this.elements = elements;
        }

        @Override
        public void startElement(String uri, String name, String qualifiedName, Attributes attributes) {
            Map<String, String> byName = new HashMap<>();
            for (int index = 0; index < attributes.getLength(); index++) {
                byName.put(attributes.getLocalName(index), attributes.getValue(index));
            }
            elements.add(new XmlElement(name, depth++, byName, ""));
            text.setLength(0);
            isLastOpen = true;
        }

        @Override
        public void characters(char[] characters, int start, int length) {
            text.append(characters, start, length);
        }

        @Override
        public void endElement(String uri, String name, String qualifiedName) {
            depth--;
            if (isLastOpen) {
                XmlElement last = elements.remove(elements.size() - 1);
                elements.add(new XmlElement(
                        name, depth, last.attributes(), text.toString().strip()));
            }
            isLastOpen = false;
        }
    }
}
