package org.griddir.service.hadoop;

import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.config.Configuration;
import org.griddir.config.Property;

/** Where a configuration puts a path that has no scheme. */
public record DefaultFileSystem(Configuration configuration) {
    public static final String KEY = "fs.defaultFS";
    public static final String VIEW_FS = "viewfs";

    private static final Pattern URI = Pattern.compile("(?:([A-Za-z][\\w+.-]*):(?://|(?=/)))?([^/]*)(?:/.*)?");
    private static final Pattern LOCAL = Pattern.compile("(?is)|local|file:.*|/.*");

    /** The parts of a file system's URI that name it. */
    public record Root(String scheme, String authority) {
        @Override
        public String toString() {
            return scheme + "://" + authority;
        }
    }

    /** What the keys of a ViewFs mount table start with. */
    public static String mountTablePrefix(String table) {
        return "fs.viewfs.mounttable." + (table.isEmpty() ? "default" : table) + ".";
    }

    /** Empty for the local disk, which is Hadoop's default. */
    public Optional<Root> root() {
        String value = configuration.text(KEY).orElse("");
        Matcher uri = URI.matcher(value);
        if (LOCAL.matcher(value).matches() || !uri.matches()) {
            return Optional.empty();
        }
        return Optional.of(new Root(Objects.requireNonNullElse(uri.group(1), "hdfs"), uri.group(2)));
    }

    /** The entries of its mount table, by what follows the table's name in their keys. Empty unless it is a ViewFs. */
    public SortedMap<String, String> mountTable() {
        SortedMap<String, String> entries = new TreeMap<>();
        Optional<Root> root = root();
        if (root.isEmpty() || !root.get().scheme().equals(VIEW_FS)) {
            return entries;
        }
        String prefix = mountTablePrefix(root.get().authority());
        for (Property property : configuration.properties()) {
            if (property.key().startsWith(prefix)) {
                entries.put(
                        property.key().substring(prefix.length()),
                        configuration.text(property.key()).orElse(""));
            }
        }
        return entries;
    }
}
