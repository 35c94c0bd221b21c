package org.griddir.spi.daemon;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.hadoop.Keys;
import org.griddir.model.HadoopVersion;

/**
 * A key that lists local folders in which a daemon keeps its data.
 *
 * @param mode what the daemon expects of a folder, unless the key with {@code .perm} added says otherwise
 * @param toleranceKey says how many of the folders the daemon may lack, -1 for all but one
 * @param onlyIfSet whether it shares the folders of another key unless it is set
 */
public record StorageKey(String name, Content content, int mode, Optional<String> toleranceKey, boolean onlyIfSet) {
    private static final Pattern TYPE_AND_SCHEME = Pattern.compile("^(\\[\\w+]\\s*)?(file:(//)?(?=/[^%]*$))?");

    public enum Content {
        /** What cannot be made again. */
        DATA,
        /** Copies of another daemon's data. */
        CHECKPOINTS,
        /** Tasks' files and logs. One usable folder is enough. */
        SCRATCH
    }

    /**
     * One element of a key's list.
     *
     * @param path empty where only the daemon can tell: it is relative, or refers to a system property
     */
    public record Location(String text, Optional<Path> path) {}

    public static StorageKey of(String name, Content content) {
        return new StorageKey(name, content, content == Content.SCRATCH ? 0755 : 0700, Optional.empty(), false);
    }

    public StorageKey tolerating(String failuresKey) {
        return new StorageKey(name, content, mode, Optional.of(failuresKey), onlyIfSet);
    }

    public StorageKey usedOnlyIfSet() {
        return new StorageKey(name, content, mode, toleranceKey, true);
    }

    /** Hadoop 1 takes each element as a file name, spaces and all; later versions trim it and know URIs. */
    public static List<Location> locations(String list, HadoopVersion version) {
        boolean knowsUris = HadoopFeature.STORAGE_URIS.isIn(version);
        List<Location> locations = new ArrayList<>();
        for (String element : list.split(",")) {
            String text = knowsUris ? element.strip() : element;
            String path = knowsUris ? TYPE_AND_SCHEME.matcher(text).replaceFirst("") : text;
            if (path.startsWith("/") && !path.contains("${")) {
                locations.add(new Location(text, Optional.of(Path.of(path))));
            } else if (!text.isEmpty()) {
                locations.add(new Location(text, Optional.empty()));
            }
        }
        return locations;
    }

    public static List<Path> pathsOf(List<Location> locations) {
        return locations.stream().flatMap(location -> location.path().stream()).toList();
    }

    /** Those that this host's daemon reads, under the narrowest form of the key. Another product's key is one plain path. */
    public List<Location> locationsIn(Configuration configuration) {
        String key = configuration.ownKey(key(configuration.version()));
        if (onlyIfSet && !configuration.isSet(key)) {
            return List.of();
        }
        String text = configuration.get(key).map(Value::text).orElse("");
        if (configuration.isHadoopKey(key)) {
            return locations(text, configuration.version());
        }
        String path = text.strip();
        if (path.isEmpty()) {
            return List.of();
        }
        return List.of(new Location(path, path.startsWith("/") ? Optional.of(Path.of(path)) : Optional.empty()));
    }

    /** As the version spells it. */
    public String key(HadoopVersion version) {
        return Keys.spell(name, version);
    }

    public String modeKey() {
        return name + ".perm";
    }

    /** Whether its folders are one to a disk, so that the daemon may do without some and a {@code *} can stand for them. */
    public boolean spansDisks() {
        return content == Content.SCRATCH || toleranceKey.isPresent();
    }
}
