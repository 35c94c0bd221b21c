package org.griddir.daemon;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.config.Configuration;
import org.griddir.config.Property;
import org.griddir.config.Value;
import org.griddir.hadoop.Keys;
import org.griddir.model.HadoopVersion;
import org.griddir.os.UnixUser;
import org.griddir.service.hdfs.HdfsStorage;
import org.griddir.spi.daemon.StorageKey;

/** A host's properties as its own daemons read them: a key with their nameservice and id beats the plain one. */
record LocalKeys(Configuration properties) {
    HadoopVersion version() {
        return properties.version();
    }

    /** For keys that do not depend on who reads them. */
    Optional<String> get(String key) {
        return properties.readBy("").get(key).map(Value::text).map(String::strip);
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
                .filter(narrower ->
                        properties.property(narrower).map(Property::value).isPresent())
                .findFirst()
                .orElse(key);
    }

    /** The key itself and every form of it with a suffix. */
    List<String> formsOf(String key) {
        String prefix = Keys.spell(key, version()) + ".";
        return Stream.concat(
                        Stream.of(key),
                        properties.properties().stream().map(Property::key).filter(name -> name.startsWith(prefix)))
                .toList();
    }

    List<StorageKey.Location> locations(StorageKey key, UnixUser user) {
        return locations(key, user.name());
    }

    List<StorageKey.Location> locations(StorageKey key, String user) {
        String name = scoped(key.key(version()));
        // By default, edits lie in the name dirs, whose narrowest form counts here too.
        if (key == HdfsStorage.EDITS
                && properties.property(name).map(Property::value).isEmpty()) {
            return List.of();
        }
        return StorageKey.locations(
                properties.readBy(user).get(name).map(Value::text).orElse(""), version());
    }

    int mode(StorageKey key) {
        return get(key.modeKey())
                .filter(mode -> mode.matches("0?7[0-7]{2}"))
                .map(mode -> Integer.parseInt(mode, 8))
                .orElse(key.mode());
    }

    /** How many of the key's folders the daemon can do without. */
    int spare(StorageKey key, UnixUser user) {
        int allButOne = Math.max(0, locations(key, user).size() - 1);
        if (key.toleranceKey().isEmpty()) {
            return key.spansDisks() ? allButOne : 0;
        }
        long tolerated = properties.number(key.toleranceKey().get()).orElse(0L);
        return tolerated == -1 ? allButOne : (int) Math.max(0, Math.min(allButOne, tolerated));
    }
}
