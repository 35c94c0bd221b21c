package org.griddir.spi.change;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;

/** Tells whether two spellings of a storage location name one directory. */
public final class StoragePaths {
    private static final Pattern TYPE_AND_SCHEME = Pattern.compile("(?i)^(\\[\\w+])?\\s*(file:(//localhost(?=/))?)?");

    private StoragePaths() {}

    /** Without a storage type, a {@code file:} scheme, dots and extra slashes. */
    public static String normalise(String location) {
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
}
