package org.griddir.daemon;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.hadoop.HadoopVersion;
import org.griddir.hadoop.Keys;
import org.griddir.hadoop.StorageKey;
import org.griddir.resolve.Property;
import org.griddir.resolve.PropertySet;

/** A host's properties as its own daemons read them: a key with their nameservice and id beats the plain one. */
record LocalKeys(PropertySet properties) {
    HadoopVersion version() {
        return properties.version();
    }

    /** For keys that do not depend on who reads them. */
    Optional<String> get(String key) {
        return properties.effective(key, "").map(String::strip);
    }

    List<String> list(String key) {
        return get(key).stream()
                .flatMap(Pattern.compile("\\s*,\\s*")::splitAsStream)
                .filter(element -> !element.isEmpty())
                .toList();
    }

    boolean isOn(String key) {
        return get(key).filter("true"::equalsIgnoreCase).isPresent();
    }

    Optional<String> nameservice() {
        List<String> all = list("dfs.nameservices");
        return get("dfs.nameservice.id")
                .or(() -> all.stream().filter(name -> all.size() == 1).findFirst());
    }

    Optional<String> nameNodeId() {
        return get("dfs.ha.namenode.id");
    }

    /** The narrowest form of the key that is set. */
    String scoped(String key) {
        Optional<String> ofNameservice = nameservice().map(name -> key + "." + name);
        return Stream.of(ofNameservice.flatMap(wider -> nameNodeId().map(id -> wider + "." + id)), ofNameservice)
                .flatMap(Optional::stream)
                .filter(narrower -> properties.value(narrower).isPresent())
                .findFirst()
                .orElse(key);
    }

    /** The key itself and every form of it with a suffix. */
    List<String> formsOf(String key) {
        String prefix = Keys.spell(key, version()) + ".";
        return Stream.concat(
                        Stream.of(key),
                        properties.all().stream().map(Property::key).filter(name -> name.startsWith(prefix)))
                .toList();
    }

    List<StorageKey.Location> locations(StorageKey key, Account user) {
        return locations(key, user.name());
    }

    List<StorageKey.Location> locations(StorageKey key, String user) {
        String name = scoped(key.key(version()));
        // By default, edits lie in the name dirs, whose narrowest form counts here too.
        if (key == StorageKey.EDITS && properties.value(name).isEmpty()) {
            return List.of();
        }
        return StorageKey.locations(properties.effective(name, user).orElse(""), version());
    }

    int mode(StorageKey key) {
        return get(key.modeKey())
                .filter(mode -> mode.matches("0?7[0-7]{2}"))
                .map(mode -> Integer.parseInt(mode, 8))
                .orElse(key.mode());
    }

    /** How many of the key's folders the daemon can do without. */
    int spare(StorageKey key, Account user) {
        int allButOne = Math.max(0, locations(key, user).size() - 1);
        return switch (key.spare()) {
            case NONE -> 0;
            case ALL_BUT_ONE -> allButOne;
            case AS_SET ->
                get(StorageKey.FAILED_VOLUMES)
                        .filter(count -> count.matches("-1|\\d{1,9}"))
                        .map(count -> count.equals("-1") ? allButOne : Math.min(allButOne, Integer.parseInt(count)))
                        .orElse(0);
        };
    }
}
