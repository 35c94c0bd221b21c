package org.griddir.check;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.spi.check.StorageTraits;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.StorageKey;

/**
 * The local folders that one key gives one daemon.
 *
 * @param isPlainPath whether the value is one path as it stands. In an XML file it is a list that may hold references.
 */
record StorageSetting(Daemon daemon, StorageKey key, StorageTraits traits, Value value, boolean isPlainPath) {
    private static final Pattern TYPE = Pattern.compile("^\\[(\\w*)]\\s*");
    private static final Pattern SCHEME = Pattern.compile("^file:(//(?=/))?");

    /** Empty if the key has neither a value nor a default that counts. */
    static Optional<StorageSetting> of(
            Configuration configuration, Daemon daemon, StorageKey key, StorageTraits traits) {
        String name = configuration.ownKey(key.key(configuration.version()));
        Optional<Value> value = configuration.readBy(daemon.usualUser()).get(name);
        if (value.isEmpty() || (key.onlyIfSet() && !value.get().isWritten())) {
            return Optional.empty();
        }
        return Optional.of(new StorageSetting(daemon, key, traits, value.get(), !configuration.isHadoopKey(name)));
    }

    /** As the daemon splits the list. */
    List<String> items() {
        if (isPlainPath) {
            return List.of(value.trimmed());
        }
        return StorageKey.locations(value.text(), value.version()).stream()
                .map(StorageKey.Location::text)
                .toList();
    }

    /** The storage type before an item, in upper case; empty text if it has none. */
    static String typeOf(String item) {
        Matcher type = TYPE.matcher(item);
        return type.find() ? type.group(1).toUpperCase(Locale.ROOT) : "";
    }

    static String withoutType(String item) {
        return TYPE.matcher(item.strip()).replaceFirst("");
    }

    /** The item without its storage type, its scheme and spare slashes. */
    static String pathOf(String item) {
        return SCHEME.matcher(withoutType(item))
                .replaceFirst("")
                .replaceAll("/+", "/")
                .replaceFirst("(?<=.)/$", "");
    }

    StorageTraits.Medium mediumOf(String item) {
        return traits.types().getOrDefault(typeOf(item), StorageTraits.Medium.DISK);
    }

    /** Whether it must survive a reboot, as opposed to tasks' scratch files and logs. */
    boolean mustLast() {
        return key.content() != StorageKey.Content.SCRATCH;
    }
}
