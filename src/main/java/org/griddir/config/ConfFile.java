package org.griddir.config;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.hadoop.Keys;

/**
 * A file of the conf dir that takes {@code FILE:key=value} properties.
 *
 * @param keys those that go here when their author names no file; one {@code *} in each may stand for any text
 * @param defaults what the software assumes for a key that the file lacks; Hadoop's own are in {@link Keys}
 * @param switchKey the key that must be true for the file to be read at all
 */
public record ConfFile(
        String name, Syntax syntax, List<String> keys, Map<String, String> defaults, Optional<String> switchKey) {
    public enum Syntax {
        /** One of the XML files that Hadoop reads as a single configuration. Every conf dir has them, a client's too. */
        SITE_XML,
        HADOOP_XML,
        PROPERTIES,
        SHELL;

        public boolean isXml() {
            return this == SITE_XML || this == HADOOP_XML;
        }
    }

    public static ConfFile of(String name, Syntax syntax, String... keys) {
        return new ConfFile(name, syntax, List.of(keys), Map.of(), Optional.empty());
    }

    public ConfFile withDefaults(Map<String, String> values) {
        return new ConfFile(name, syntax, keys, values, switchKey);
    }

    public ConfFile readOnlyIf(String key) {
        return new ConfFile(name, syntax, keys, defaults, Optional.of(key));
    }
}
