package org.griddir.client;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.config.Configuration;
import org.griddir.config.Property;
import org.griddir.config.Value;

/** Where a configuration puts a path that has no scheme. */
record DefaultFileSystem(Configuration properties) {
    static final String KEY = "fs.defaultFS";
    static final String MOUNT_TABLE = "fs.viewfs.mounttable.";

    private static final Pattern URI = Pattern.compile("(?:([A-Za-z][\\w+.-]*):(?://|(?=/)))?([^/]*)(?:/.*)?");
    private static final Pattern LOCAL = Pattern.compile("(?is)|local|file:.*|/.*");
    private static final Pattern AUTHORITY = Pattern.compile("(?<=://)[^/,:]+");

    /** The parts of a file system's URI that name it. */
    record Root(String scheme, String authority) {
        @Override
        public String toString() {
            return scheme + "://" + authority;
        }
    }

    /** Empty where that is the local disk, which is Hadoop's default. */
    Optional<Root> root() {
        String value = valueOf(KEY);
        Matcher uri = URI.matcher(value);
        if (LOCAL.matcher(value).matches() || !uri.matches()) {
            return Optional.empty();
        }
        return Optional.of(new Root(Objects.requireNonNullElse(uri.group(1), "hdfs"), uri.group(2)));
    }

    /** Equal URIs are not enough, because two grids may use one name for their nameservices or mount tables. */
    boolean isSameAs(DefaultFileSystem other) {
        Set<String> locations = locations();
        return locations.equals(other.locations())
                && locations.stream().noneMatch(location -> disagreesOn(location, other));
    }

    /** Whether the text has a URI whose nameservice the two configurations take for different NameNodes. */
    boolean disagreesOn(String text, DefaultFileSystem other) {
        for (Matcher name = AUTHORITY.matcher(text); name.find(); ) {
            List<String> ours = nameNodesOf(name.group());
            List<String> theirs = other.nameNodesOf(name.group());
            if (!ours.isEmpty() && !theirs.isEmpty() && Collections.disjoint(ours, theirs)) {
                return true;
            }
        }
        return false;
    }

    /** The root's URI, or the links of its mount table. */
    private Set<String> locations() {
        Optional<Root> root = root();
        if (root.isEmpty()) {
            return Set.of();
        }
        if (!root.get().scheme().equals("viewfs")) {
            return Set.of(root.get().toString().replaceFirst(":8020$", ""));
        }
        String table = root.get().authority();
        String prefix = MOUNT_TABLE + (table.isEmpty() ? "default" : table) + ".";
        Set<String> links = new TreeSet<>();
        for (Property property : properties.properties()) {
            if (property.key().startsWith(prefix + "link")) {
                links.add(property.key().substring(prefix.length()) + "=" + valueOf(property.key()));
            }
        }
        return links;
    }

    private List<String> nameNodesOf(String nameservice) {
        String family = "dfs.namenode.rpc-address." + nameservice;
        return properties.properties().stream()
                .map(Property::key)
                .filter(key -> key.equals(family) || key.startsWith(family + "."))
                .map(key -> valueOf(key).toLowerCase(Locale.ROOT))
                .toList();
    }

    private String valueOf(String key) {
        return properties
                .readBy("${user.name}")
                .get(key)
                .map(Value::text)
                .orElse("")
                .strip();
    }
}
