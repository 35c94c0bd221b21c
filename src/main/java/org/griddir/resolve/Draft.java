package org.griddir.resolve;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.griddir.hadoop.HadoopVersion;
import org.griddir.hadoop.Keys;
import org.griddir.model.Origin;
import org.griddir.model.Setting;

/** The properties of a conf dir while they are worked out: first the declared layers, rising, then what is missing. */
final class Draft {
    private final HadoopVersion version;
    private final SortedMap<String, Property> byFileAndKey = new TreeMap<>();
    private final Set<String> finalKeys = new HashSet<>();

    Draft(HadoopVersion version) {
        this.version = version;
    }

    /** What makes two declarations the same property. */
    static String identityOf(Setting setting, HadoopVersion version) {
        String key = Keys.spell(setting.key(), version);
        return setting.file().orElseGet(() -> Keys.fileOf(key, version)) + ":" + key;
    }

    void put(Layer layer, Setting setting) {
        String key = Keys.spell(setting.key(), version);
        String file = setting.file().orElseGet(() -> Keys.fileOf(key, version));
        List<Setting> overridden = new ArrayList<>();
        Property earlier = byFileAndKey.get(file + ":" + key);
        if (earlier != null) {
            overridden.addAll(earlier.overridden());
            overridden.add(Setting.plain(key, earlier.value(), earlier.origin()));
        }
        byFileAndKey.put(
                file + ":" + key, new Property(file, key, setting.value(), false, layer, setting.origin(), overridden));
    }

    /** Sets a key that nothing has set. */
    void fill(Layer layer, String key, String value, Origin origin) {
        if (find(key).isEmpty()) {
            put(layer, Setting.plain(key, value, origin));
        }
    }

    void derive(String key, String value, Origin origin) {
        fill(Layer.DERIVED, key, value, origin);
    }

    /** Marks a key, or with {@code FILE.xml:key} its place in one file. */
    void markFinal(String key) {
        int start = key.contains(".xml:") ? key.indexOf(':') + 1 : 0;
        finalKeys.add(key.substring(0, start) + Keys.spell(key.substring(start), version));
    }

    void replace(Property property) {
        byFileAndKey.put(property.file() + ":" + property.key(), property);
    }

    void removeIf(Predicate<Property> unwanted) {
        byFileAndKey.values().removeIf(unwanted);
    }

    Collection<Property> all() {
        return Collections.unmodifiableCollection(byFileAndKey.values());
    }

    Optional<Property> find(String key) {
        String spelt = Keys.spell(key, version);
        for (String file : PropertySet.filesReadFor(spelt, version)) {
            Property found = byFileAndKey.get(file + ":" + spelt);
            if (found != null) {
                return Optional.of(found);
            }
        }
        return Optional.empty();
    }

    /** The value without its outer blanks; Hadoop takes an empty one for none. */
    Optional<String> value(String key) {
        return find(key).map(property -> property.value().strip()).filter(value -> !value.isEmpty());
    }

    boolean has(String key) {
        return value(key).isPresent();
    }

    boolean isTrue(String key) {
        return value(key).filter("true"::equalsIgnoreCase).isPresent();
    }

    List<String> list(String key) {
        return value(key).stream()
                .flatMap(value -> Stream.of(value.split(",")))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .distinct()
                .toList();
    }

    /** The key itself and its forms for one nameservice or id, such as {@code key.red.nn1}. */
    List<Property> family(String key) {
        String spelt = Keys.spell(key, version);
        String suffixed = spelt + ".";
        return all().stream()
                .filter(property ->
                        property.key().equals(spelt) || property.key().startsWith(suffixed))
                .toList();
    }

    PropertySet finish() {
        return new PropertySet(
                version,
                byFileAndKey.entrySet().stream()
                        .map(entry -> finalKeys.contains(entry.getKey())
                                        || finalKeys.contains(entry.getValue().key())
                                ? entry.getValue().asFinal()
                                : entry.getValue())
                        .toList());
    }
}
