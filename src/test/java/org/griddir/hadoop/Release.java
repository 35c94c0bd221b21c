package org.griddir.hadoop;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.griddir.model.HadoopVersion;
import org.griddir.testing.HadoopClasses;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** What the jars of one Hadoop release say about keys. */
final class Release {
    private static final Pattern HADOOP_JAR = Pattern.compile("hadoop-(?!shaded|examples|mapreduce-examples).*");
    private static final Pattern DEFAULTS_FILE = Pattern.compile("(core|hdfs|mapred|yarn)-default\\.xml");
    private static final Pattern KEY_LIST_CLASS = Pattern.compile("Config(uration)?Keys");
    private static final Pattern KEY = Pattern.compile(
            "(dfs|distcp|fs|ha|hadoop|io|ipc|mapred|mapreduce|net|nfs|security|ssl|tasktracker|yarn)(\\.[\\w-]*[a-zA-Z0-9])+");

    private final HadoopClasses classes;
    private final Map<String, List<String>> deprecations;
    private final Map<String, Default> defaults = new TreeMap<>();
    private final Set<String> declared = new HashSet<>();
    private final Set<String> used = new HashSet<>();

    /** The value is empty where the file gives none. */
    record Default(String value, String project) {}

    Release(HadoopVersion version, List<Path> jars) throws IOException {
        classes = HadoopClasses.load(version, jars);
        deprecations = classes.deprecations();
        for (Path jar : jars) {
            if (HADOOP_JAR.matcher(jar.getFileName().toString()).matches()) {
                read(jar);
            }
        }
        // Hadoop 1 declares many of its successor's names and never reads them.
        if (version != HadoopVersion.ONE) {
            used.addAll(declared);
        }
    }

    HadoopClasses classes() {
        return classes;
    }

    Map<String, Default> defaults() {
        return defaults;
    }

    Set<String> deprecatedKeys() {
        return deprecations.keySet();
    }

    /** The end of the key's chain of renames. A key with several successors, or none, is its own end. */
    String successorOf(String key) {
        List<String> successors = deprecations.getOrDefault(key, List.of());
        return successors.size() == 1 ? successorOf(successors.get(0)) : key;
    }

    /** How sure it is that this release reads the key; 0 is not at all. Code counts most, as defaults go stale. */
    int evidenceFor(String key) {
        return (used.contains(key) ? 2 : 0) + (defaults.containsKey(key) ? 1 : 0);
    }

    /** The keys of the defaults, and the literals in the code that look like keys. */
    Set<String> keys() {
        Set<String> keys = new TreeSet<>(defaults.keySet());
        used.stream().filter(KEY.asMatchPredicate()).forEach(keys::add);
        return keys;
    }

    private void read(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                try (InputStream in = zip.getInputStream(entry)) {
                    read(entry.getName(), in);
                }
            }
        }
    }

    // The compiler copies a constant into each class that uses it, which tells a use from a declaration.
    private void read(String name, InputStream in) throws IOException {
        Matcher defaultsFile = DEFAULTS_FILE.matcher(name);
        if (defaultsFile.matches()) {
            readDefaults(defaultsFile.group(1), in);
        } else if (name.endsWith(".class")) {
            (KEY_LIST_CLASS.matcher(name).find() ? declared : used).addAll(StringConstants.of(in.readAllBytes()));
        }
    }

    // Not through Configuration, which drops the keys that have no value.
    private void readDefaults(String project, InputStream in) throws IOException {
        try {
            NodeList properties = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(in)
                    .getElementsByTagName("property");
            for (int i = 0; i < properties.getLength(); i++) {
                Element property = (Element) properties.item(i);
                defaults.merge(
                        text(property, "name").trim(),
                        new Default(text(property, "value"), project),
                        (earlier, later) -> later.value().isEmpty() ? earlier : later);
            }
        } catch (ParserConfigurationException | SAXException e) {
            throw new IOException(e);
        }
    }

    private static String text(Element property, String tag) {
        NodeList found = property.getElementsByTagName(tag);
        return found.getLength() == 0 ? "" : found.item(0).getTextContent();
    }
}
