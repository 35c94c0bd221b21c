package org.griddir.change;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.config.Configuration;
import org.griddir.config.Layer;
import org.griddir.config.Property;
import org.griddir.config.Value;
import org.griddir.hadoop.Keys;
import org.griddir.model.Origin;
import org.griddir.model.Place;
import org.griddir.model.Variable;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;

/** Where one HDFS daemon on one host keeps its data, as Hadoop would read it from the host's settings. */
final class StorageView {
    /** Stands for the daemon's user, which is a setting of each host. */
    static final String USER = "<user>";

    private static final String DATA_DIRS = "dfs.datanode.data.dir";
    private static final String SHARED_EDITS = "dfs.namenode.shared.edits.dir";
    private static final Map<Daemon, List<String>> KEYS = Map.of(
            HdfsDaemons.NAME_NODE, List.of("dfs.namenode.name.dir", "dfs.namenode.edits.dir"),
            HdfsDaemons.DATA_NODE, List.of(DATA_DIRS),
            HdfsDaemons.JOURNAL_NODE, List.of("dfs.journalnode.edits.dir"),
            HdfsDaemons.SECONDARY_NAME_NODE,
                    List.of("dfs.namenode.checkpoint.dir", "dfs.namenode.checkpoint.edits.dir"));

    private static final Pattern TYPE_AND_SCHEME = Pattern.compile("(?i)^(\\[\\w+])?\\s*(file:(//localhost(?=/))?)?");
    private static final Pattern SYSTEM_PROPERTY = Pattern.compile("(?:^|\\s)-D([^=\\s]+)=(\\S+)");
    private static final Origin OVERRIDE = new Origin.Rule("", Place.of(""));
    private static final int LONGEST_VARIABLE = 128 * 1024;

    private final HostConfig config;
    private final Daemon daemon;

    StorageView(HostConfig config, Daemon daemon) {
        this.config = config;
        this.daemon = daemon;
    }

    /** None for a daemon that keeps no HDFS data. */
    static List<String> keysOf(Daemon daemon) {
        return KEYS.getOrDefault(daemon, List.of());
    }

    /** The nameservices whose data it holds. The name is empty where there is none, or it makes no difference. */
    List<String> nameservices() {
        List<String> all = list(config.configuration(), "dfs.nameservices");
        List<String> internal = list(config.configuration(), "dfs.internal.nameservices");
        List<String> served = internal.isEmpty() ? all : internal;
        if (daemon == HdfsDaemons.JOURNAL_NODE && !served.isEmpty()) {
            return served;
        }
        List<String> own = list(config.configuration(), "dfs.nameservice.id");
        List<String> names = own.isEmpty() ? served : own;
        return daemon == HdfsDaemons.DATA_NODE || names.size() != 1 ? List.of("") : names;
    }

    /** The normalised dirs under a key. A JournalNode has some for each nameservice; other daemons have one set. */
    List<String> dirs(String key, String nameservice) {
        return list(
                        asRead(
                                key,
                                daemon == HdfsDaemons.JOURNAL_NODE
                                        ? nameservice
                                        : nameservices().get(0)),
                        key)
                .stream()
                .map(StorageView::normalise)
                .toList();
    }

    /** The journal that a NameNode shares with its partner. */
    Optional<String> sharedEdits() {
        return list(asRead(SHARED_EDITS, nameservices().get(0)), SHARED_EDITS).stream()
                .findFirst();
    }

    /** Whether a {@code *} in its dirs stands for each disk, as it does only in a group's typed attribute. */
    boolean expandsPatterns() {
        Optional<Origin> origin = config.configuration().property(DATA_DIRS).map(Property::origin);
        return daemon == HdfsDaemons.DATA_NODE
                && config.groups().stream()
                        .flatMap(group -> group.declarations().properties().stream())
                        .anyMatch(setting -> setting.typed()
                                && setting.value().contains("*")
                                && origin.equals(Optional.of(setting.origin())));
    }

    static String normalise(String location) {
        String path = TYPE_AND_SCHEME.matcher(location).replaceFirst("");
        Deque<String> names = new ArrayDeque<>();
        for (String name : path.split("/", -1)) {
            if (name.equals("..") && !names.isEmpty()) {
                names.removeLast();
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.addLast(name);
            }
        }
        return (path.startsWith("/") ? "/" : "") + String.join("/", names);
    }

    /** The properties, with what wins over them in this daemon's process put in their place. */
    private Configuration asRead(String key, String nameservice) {
        Configuration properties = config.configuration();
        Map<String, String> overrides = environment();
        List<String> keys = new ArrayList<>(keysOf(daemon));
        keys.add(key);
        // A system property fills in references to a key, and does not replace the key's own value.
        overrides.remove(Keys.spell(key, config.version()));
        String member =
                properties.property("dfs.ha.namenode.id").map(Property::value).orElse("");
        for (String plain : keys) {
            Optional<String> specific = properties
                    .property(plain + "." + nameservice + "." + member)
                    .map(Property::value)
                    .or(() -> properties.property(plain + "." + nameservice).map(Property::value));
            specific.ifPresent(value -> overrides.put(Keys.spell(plain, config.version()), value));
        }
        List<Property> all = new ArrayList<>(properties.properties());
        all.removeIf(property -> overrides.containsKey(property.key()));
        overrides.forEach((name, value) ->
                all.add(new Property("hdfs-site.xml", name, value, true, Layer.DERIVED, OVERRIDE, List.of())));
        return config.configuration().withProperties(all);
    }

    /** What hadoop-env.sh adds to the names that a value can refer to. */
    private Map<String, String> environment() {
        Map<String, String> variables = new HashMap<>();
        for (Variable variable : config.variables()) {
            String value = variable.rewrite(text -> text, name -> variables.getOrDefault(name, "${" + name + "}"));
            variables.put(variable.name(), value.substring(0, Math.min(value.length(), LONGEST_VARIABLE)));
        }
        Map<String, String> names = new HashMap<>();
        variables.forEach((name, value) -> names.put("env." + name, value));
        String own = daemon.name().toUpperCase(Locale.ROOT) + "_OPTS";
        for (String options : List.of("HADOOP_OPTS", "HDFS_" + own, "HADOOP_" + own)) {
            Matcher definition = SYSTEM_PROPERTY.matcher(variables.getOrDefault(options, ""));
            while (definition.find()) {
                names.put(definition.group(1), definition.group(2));
            }
        }
        return names;
    }

    private static List<String> list(Configuration properties, String key) {
        return Stream.of(properties
                        .readBy(USER)
                        .get(key)
                        .map(Value::text)
                        .orElse("")
                        .split(","))
                .map(String::strip)
                .filter(element -> !element.isEmpty())
                .toList();
    }
}
