package org.griddir.xml;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.griddir.config.ConfLayout;
import org.griddir.model.Failure;
import org.griddir.model.Place;
import org.griddir.model.Problem;
import org.griddir.model.Sizes;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;

/** Reads one file, and the files that it includes, within limits. */
final class XmlFileReader {
    private static final int MAX_DEPTH = 16;
    private static final int MAX_INCLUDES = 1000;
    private static final long MAX_SIZE = 16 * Sizes.MEGABYTE;
    private static final Pattern URL = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:.*");
    private static final Pattern LOCAL_URL = Pattern.compile("(?i)file:(?://(?:localhost)?(?=/)|(?!//))(.*)");

    private final Path top;
    private final ConfLayout layout;
    private final boolean followsIncludes;
    private final List<XmlProperty> properties = new ArrayList<>();
    private final List<Path> included = new ArrayList<>();
    private final List<Problem> warnings = new ArrayList<>();
    private final Map<String, Boolean> unreadIncludes = new LinkedHashMap<>();
    private String lastInclude = "";
    private long size;

    XmlFileReader(Path top, ConfLayout layout, boolean followsIncludes) {
        this.top = top;
        this.layout = layout;
        this.followsIncludes = followsIncludes;
    }

    static Failure malformed(Place place, String message) {
        return Failure.of(List.of(Problem.error("xml", place, message)));
    }

    ConfLayout layout() {
        return layout;
    }

    Optional<HadoopXml> readFile() {
        return read(contentOf(top));
    }

    Optional<HadoopXml> read(byte[] content) {
        if (!parse(top, content, 0)) {
            return Optional.empty();
        }
        return Optional.of(
                new HadoopXml(layout.version(), List.copyOf(properties), List.copyOf(included), List.copyOf(warnings)));
    }

    void add(XmlProperty property) {
        properties.add(property);
    }

    /** For a reader that follows no include: each one, and whether it has a fallback. */
    Map<String, Boolean> unreadIncludes() {
        return unreadIncludes;
    }

    void noteFallback() {
        unreadIncludes.replace(lastInclude, true);
    }

    void warn(Place place, String message) {
        warnings.add(Problem.warning("xml", place, message));
    }

    /** Returns whether the file is a Hadoop configuration. */
    private boolean parse(Path file, byte[] content, int depth) {
        PropertyHandler handler = new PropertyHandler(this, file, depth);
        try {
            newParser().parse(new ByteArrayInputStream(content), handler);
        } catch (SAXParseException e) {
            throw malformed(
                    new Place(file.toString(), Math.max(1, e.getLineNumber())),
                    "this is not well-formed XML, so Hadoop cannot read it either: " + e.getMessage());
        } catch (IOException | SAXException | ParserConfigurationException e) {
            throw malformed(Place.of(file.toString()), "this cannot be read as XML: " + e.getMessage());
        }
        return handler.isConfiguration();
    }

    /** Reads an included file; or says why it cannot, so that the fallback applies. */
    Optional<String> include(String href, Place place, int depth) {
        if (!followsIncludes) {
            unreadIncludes.putIfAbsent(href, false);
            lastInclude = href;
            return Optional.empty();
        }
        Matcher local = LOCAL_URL.matcher(href);
        if (!local.matches() && URL.matcher(href).matches()) {
            return Optional.of("is remote and is never fetched");
        }
        Optional<Path> file = locate(local.matches() ? local.group(1) : href, Path.of(place.source()));
        if (file.isEmpty()) {
            return Optional.of("does not exist");
        }
        if (depth >= MAX_DEPTH) {
            throw malformed(place, "includes are more than 16 deep here. Does " + href + " include itself?");
        }
        if (included.size() >= MAX_INCLUDES) {
            throw malformed(place, top + " leads to more than 1000 includes. Merge some of the files.");
        }
        included.add(file.get());
        parse(file.get(), contentOf(file.get()), depth + 1);
        return Optional.empty();
    }

    // Hadoop 3 looks in the conf dir, and earlier versions beside the file that includes.
    private Optional<Path> locate(String name, Path includer) {
        for (String spelling : List.of(name, name.replace("%20", " "))) {
            for (Path path : List.of(top.resolveSibling(spelling), includer.resolveSibling(spelling))) {
                if (!Files.notExists(path)) {
                    return Optional.of(path);
                }
            }
        }
        return Optional.empty();
    }

    private byte[] contentOf(Path file) {
        try {
            size += Files.size(file);
            if (!Files.isRegularFile(file)) {
                throw new IOException("it is not a regular file");
            }
            if (size > MAX_SIZE) {
                throw new IOException("a configuration file with its includes may hold at most 16 MB");
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw Failure.cannot("read " + file, e);
        }
    }

    static SAXParser newParser() throws SAXException, ParserConfigurationException {
        // On the factory, each feature would be tried on a parser of its own.
        SAXParser parser = SAXParserFactory.newDefaultNSInstance().newSAXParser();
        XMLReader reader = parser.getXMLReader();
        reader.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
        reader.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
        reader.setFeature("http://xml.org/sax/features/external-general-entities", false);
        reader.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
        parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        return parser;
    }
}
