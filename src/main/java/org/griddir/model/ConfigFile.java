package org.griddir.model;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A whole file of a conf dir. Its name cannot lead out of that dir, nor to griddir's hidden files in it. */
public record ConfigFile(String name, Bytes content, Access access, Optional<String> description, Origin origin) {
    private static final Pattern PLAIN_NAME = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{N}_.+@~ -]{0,199}");

    private static final Pattern IN_CONF_DIR =
            Pattern.compile("(?:\\$\\{griddir\\.conf\\.dir}|/etc/hadoop/conf)/+([^/$]+)");

    public ConfigFile {
        if (!isPlainName(name)) {
            throw new IllegalArgumentException("not a plain file name: " + name);
        }
    }

    public ConfigFile(String name, Bytes content, Access access, Origin origin) {
        this(name, content, access, Optional.empty(), origin);
    }

    /** The same file, with more text after an empty line. */
    public ConfigFile followedBy(Bytes more) {
        return new ConfigFile(name, content.followedBy(Bytes.of("\n\n")).followedBy(more), access, origin);
    }

    /** The file that a path names, if that lies in the conf dir as far as can be told away from the host. */
    public static Optional<String> nameInConfDir(String path) {
        Matcher file = IN_CONF_DIR.matcher(path);
        return file.matches() && isPlainName(file.group(1)) ? Optional.of(file.group(1)) : Optional.empty();
    }

    public static boolean isPlainName(String name) {
        return PLAIN_NAME.matcher(name).matches();
    }
}
