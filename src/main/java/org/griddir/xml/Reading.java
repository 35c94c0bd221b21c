package org.griddir.xml;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.griddir.model.Failure;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Place;
import org.griddir.model.Problem;
import org.griddir.model.Sizes;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;

/** The reading of one file and of all that it includes. */
final class Reading {
    private static final int MAX_DEPTH = 16;
    private static final int MAX_INCLUDES = 1000;
    private static final long MAX_SIZE = 16 * Sizes.MEGABYTE;
    private static final Pattern URL = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:.*");
    private static final Pattern LOCAL_URL = Pattern.compile("(?i)file:(?://(?:localhost)?(?=/)|(?!//))(.*)");

    private final Path top;
    private final HadoopVersion version;
    private final List<XmlProperty> properties = new ArrayList<>();
    private final List<Path> included = new ArrayList<>();
    private final List<Problem> warnings = new ArrayList<>();
    private long size;

    Reading(Path top, HadoopVersion version) {
        this.top = top;
        this.version = version;
    }

    static Failure malformed(Place place, String message) {
        return Failure.of(List.of(Problem.error("xml", place, message)));
    }

    HadoopVersion version() {
        return version;
    }

    Optional<HadoopXml> ofFile() {
        return of(contentOf(top));
    }

    Optional<HadoopXml> of(byte[] content) {
        return parse(top, content, 0)
                ? Optional.of(
                        new HadoopXml(version, List.copyOf(properties), List.copyOf(included), List.copyOf(warnings)))
                : Optional.empty();
    }

    void add(XmlProperty property) {
        properties.add(property);
    }

    void warn(Place place, String message) {
        warnings.add(Problem.warning("xml", place, message));
    }

    /** Returns whether the file is a Hadoop configuration. */
    private boolean parse(Path file, byte[] content, int depth) {
        Elements elements = new Elements(this, file, depth);
        try {
            newParser().parse(new ByteArrayInputStream(content), elements);
        } catch (SAXParseException e) {
            throw malformed(
                    new Place(file.toString(), Math.max(1, e.getLineNumber())),
                    "this is not well-formed XML, so Hadoop cannot read it either: " + e.getMessage());
        } catch (IOException | SAXException | ParserConfigurationException e) {
            throw malformed(Place.of(file.toString()), "this cannot be read as XML: " + e.getMessage());
        }
        return elements.isConfiguration();
    }

    /** Reads an included file; or says why it cannot, so that the fallback applies. */
    Optional<String> include(String href, Place place, int depth) {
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
        return Stream.of(name, name.replace("%20", " "))
                .flatMap(path -> Stream.of(top.resolveSibling(path), includer.resolveSibling(path)))
                .filter(path -> !Files.notExists(path))
                .findFirst();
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

    private static SAXParser newParser() throws SAXException, ParserConfigurationException {
        SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
        factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
        factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
        factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
        factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
        return factory.newSAXParser();
    }
}
