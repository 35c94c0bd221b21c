package org.griddir.testing;

import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.griddir.model.HadoopVersion;

/** XML files as a real Hadoop's own {@code Configuration} reads them: with its renamed keys, without its defaults. */
public final class HadoopConfiguration {
    // Of two equal keys the last wins, so the site files stand in the order in which a daemon loads them.
    private static final List<String> FILES = List.of(
            "core-site.xml",
            "hdfs-site.xml",
            "yarn-site.xml",
            "mapred-site.xml",
            "capacity-scheduler.xml",
            "hadoop-policy.xml",
            "mapred-queue-acls.xml",
            "ssl-server.xml",
            "ssl-client.xml");

    private final HadoopClasses classes;
    private final Object configuration;
    private final SortedSet<String> keys;

    HadoopConfiguration(HadoopClasses classes, List<URL> files) {
        this.classes = classes;
        this.configuration = classes.inside(() -> {
            Object empty =
                    classes.configurationType().getConstructor(boolean.class).newInstance(false);
            for (URL file : files) {
                classes.configurationMethod("addResource", URL.class).invoke(empty, file);
            }
            return empty;
        });
        // Read now: the files may change later, and asking for a key adds its other spellings.
        Properties properties = (Properties)
                classes.inside(() -> classes.configurationMethod("getProps").invoke(configuration));
        this.keys = new TreeSet<>(properties.stringPropertyNames());
    }

    /** Whichever of Hadoop's configuration files the folder has, taken together. */
    public static HadoopConfiguration ofDirectory(HadoopVersion version, Path confDir) {
        if (!Files.isDirectory(confDir)) {
            throw new IllegalArgumentException(confDir + " is not a folder");
        }
        return ofFiles(
                version,
                FILES.stream().map(confDir::resolve).filter(Files::exists).toArray(Path[]::new));
    }

    public static HadoopConfiguration ofFiles(HadoopVersion version, Path... files) {
        for (Path file : files) {
            if (!Files.isRegularFile(file)) {
                throw new IllegalArgumentException(file + " is not a file");
            }
        }
        return new HadoopConfiguration(
                HadoopClasses.shared(version),
                Stream.of(files).map(HadoopClasses::url).toList());
    }

    /** The value with {@code ${...}} left in. Hadoop takes an empty value for none. */
    public Optional<String> raw(String key) {
        return ask("getRaw", key);
    }

    /** The value with {@code ${...}} filled in, from this JVM's system properties first. */
    public Optional<String> expanded(String key) {
        return ask("get", key);
    }

    public boolean isFinal(String key) {
        Set<?> finals = (Set<?>) classes.inside(() ->
                HadoopClasses.field(configuration.getClass(), "finalParameters").get(configuration));
        // Hadoop marks only the successor of a deprecated key.
        return finals.contains(key)
                || classes.deprecations().getOrDefault(key, List.of()).stream().anyMatch(finals::contains);
    }

    /** The keys that have a value. Hadoop 3 lists a deprecated key under its successor. */
    public SortedSet<String> keys() {
        return new TreeSet<>(keys);
    }

    private Optional<String> ask(String method, String key) {
        return Optional.ofNullable((String) classes.inside(
                () -> classes.configurationMethod(method, String.class).invoke(configuration, key)));
    }
}
