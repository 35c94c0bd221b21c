package org.griddir.hadoop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.griddir.model.HadoopVersion;

/**
 * How each version spells a key, and what it assumes without it. The tables are made
 * from the jars of Hadoop 1.2.1, 2.10.2 and 3.5.0, and each is read on its first use.
 */
public final class Keys {
    private Keys() {}

    /** An old key and its successor are one key; this is the name under which the version reads it. */
    public static String spell(String key, HadoopVersion version) {
        String[] row = Spellings.ROWS.get(key);
        return row == null ? key : row[version.major()];
    }

    /** As Hadoop 3 spells it, which is how griddir's own tables name keys. */
    public static String latestSpelling(String key) {
        return spell(key, HadoopVersion.THREE);
    }

    /** The value in {@code *-default.xml} of a key in any spelling, with {@code ${...}} left in. Never empty text. */
    public static Optional<String> defaultOf(String key, HadoopVersion version) {
        return Optional.ofNullable(defaults(version).get(spell(key, version))).filter(value -> !value.isEmpty());
    }

    /**
     * The keys that the version names in its defaults or its code, spelt its way and sorted. Keys that Hadoop puts
     * together at run time, as for a queue or a nameservice, are not among them.
     */
    public static Set<String> known(HadoopVersion version) {
        return Collections.unmodifiableSet(defaults(version).keySet());
    }

    private static Map<String, String> defaults(HadoopVersion version) {
        return switch (version) {
            case ONE -> DefaultsOfOne.VALUES;
            case TWO -> DefaultsOfTwo.VALUES;
            case THREE -> DefaultsOfThree.VALUES;
        };
    }

    private static Map<String, String> readDefaults(HadoopVersion version) {
        Map<String, String> values = new LinkedHashMap<>();
        for (String[] row : rowsOf("keys-" + version.major() + ".tsv")) {
            values.put(row[0], row.length > 1 ? row[1].translateEscapes() : "");
        }
        return values;
    }

    private static Map<String, String[]> readSpellings() {
        Map<String, String[]> rows = new HashMap<>();
        for (String[] row : rowsOf("spellings.tsv")) {
            rows.put(row[0], row);
        }
        return rows;
    }

    static List<String[]> rowsOf(String table) {
        try (InputStream in = requireNonNull(Keys.class.getResourceAsStream(table), table)) {
            List<String[]> rows = new ArrayList<>();
            for (String line : new String(in.readAllBytes(), UTF_8).split("\n")) {
                if (!line.startsWith("#")) {
                    rows.add(line.split("\t"));
                }
            }
            return rows;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    // A class for each table, because the JVM initialises a class once, and only when it is needed.

    private static final class Spellings {
        static final Map<String, String[]> ROWS = readSpellings();
    }

    private static final class DefaultsOfOne {
        static final Map<String, String> VALUES = readDefaults(HadoopVersion.ONE);
    }

    private static final class DefaultsOfTwo {
        static final Map<String, String> VALUES = readDefaults(HadoopVersion.TWO);
    }

    private static final class DefaultsOfThree {
        static final Map<String, String> VALUES = readDefaults(HadoopVersion.THREE);
    }
}
