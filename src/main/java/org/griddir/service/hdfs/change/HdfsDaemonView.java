package org.griddir.service.hdfs.change;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.config.Configuration;
import org.griddir.config.KeySuffixes;
import org.griddir.config.Layer;
import org.griddir.config.Property;
import org.griddir.hadoop.Keys;
import org.griddir.model.Origin;
import org.griddir.model.Variable;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.spi.daemon.Daemon;

/** A host's configuration as one HDFS daemon sees it, with its nameservice's own keys and its JVM's system properties. */
record HdfsDaemonView(Daemon daemon, Configuration configuration) {
    private static final Pattern SYSTEM_PROPERTY = Pattern.compile("(?:^|\\s)-D([^=\\s]+)=(\\S+)");

    /** Those of this grid, as opposed to those that it only knows how to reach. */
    List<String> servedNameservices() {
        List<String> internal = configuration.list("dfs.internal.nameservices");
        return internal.isEmpty() ? configuration.list("dfs.nameservices") : internal;
    }

    /** The one whose keys it reads. It is empty if there is none, as for a DataNode, which serves them all. */
    String nameservice() {
        List<String> names = configuration.list("dfs.nameservice.id");
        if (names.isEmpty()) {
            names = servedNameservices();
        }
        if (daemon == HdfsDaemons.DATA_NODE || names.size() != 1) {
            return "";
        }
        return names.get(0);
    }

    /** The configuration in which the given keys have the values that the daemon would use for a nameservice. */
    Configuration reading(List<String> keys, String nameservice) {
        Map<String, String> overrides = systemProperties();
        String id = KeySuffixes.nameNodeId(configuration).orElse("");
        for (String key : keys) {
            String spelt = Keys.spell(key, configuration.version());
            // A system property fills in references to a key, and does not replace the key's own value.
            overrides.remove(spelt);
            for (String suffix : List.of("." + nameservice, "." + nameservice + "." + id)) {
                Optional<Property> specific = configuration.property(key + suffix);
                if (specific.isPresent()) {
                    overrides.put(spelt, specific.get().value());
                }
            }
        }
        List<Property> properties = new ArrayList<>(configuration.properties());
        properties.removeIf(property -> overrides.containsKey(property.key()));
        Origin origin = new Origin.Rule("the process of the " + daemon.name(), configuration.home());
        overrides.forEach((key, value) ->
                properties.add(new Property("hdfs-site.xml", key, value, true, Layer.DERIVED, origin, List.of())));
        return configuration.withProperties(properties);
    }

    private Map<String, String> systemProperties() {
        Map<String, String> variables = new HashMap<>();
        for (Variable variable : configuration.variables()) {
            String value = variable.rewrite(text -> text, name -> variables.getOrDefault(name, "${" + name + "}"));
            variables.put(variable.name(), value.substring(0, Math.min(value.length(), Variable.LONGEST_VALUE)));
        }
        Map<String, String> properties = new HashMap<>();
        String own = daemon.name().toUpperCase(Locale.ROOT) + "_OPTS";
        for (String options : List.of("HADOOP_OPTS", "HDFS_" + own, "HADOOP_" + own)) {
            Matcher definition = SYSTEM_PROPERTY.matcher(variables.getOrDefault(options, ""));
            while (definition.find()) {
                properties.put(definition.group(1), definition.group(2));
            }
        }
        return properties;
    }
}
