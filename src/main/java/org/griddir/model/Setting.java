package org.griddir.model;

import java.util.Optional;

/**
 * One Hadoop property as it was declared.
 *
 * @param file the file that its author chose, if any
 * @param key in any spelling
 * @param typed whether it stands in a typed attribute, whose value is already normalised
 */
public record Setting(Optional<String> file, String key, String value, boolean typed, Origin origin) {
    public static Setting plain(String key, String value, Origin origin) {
        return new Setting(Optional.empty(), key, value, false, origin);
    }

    public Setting withValue(String newValue) {
        return new Setting(file, key, newValue, typed, origin);
    }
}
