package org.griddir.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.griddir.compare.ConfDifference.PropertyValue;
import org.griddir.config.Configuration;
import org.griddir.config.Layer;
import org.griddir.config.Property;
import org.griddir.config.Value;
import org.griddir.hadoop.Keys;
import org.griddir.secret.Secrets;
import org.griddir.service.Catalog;
import org.griddir.spi.Service;

/**
 * Compares XML files key by key.
 *
 * @param resolved what the new files were rendered from, which tells the keys that griddir derived
 */
record PropertyDifferences(ConfView before, ConfView after, Configuration resolved) {
    List<ConfDifference> in(String file) {
        Map<String, PropertyValue> oldValues = valuesIn(before, file);
        Map<String, PropertyValue> newValues = valuesIn(after, file);
        SortedSet<String> keys = new TreeSet<>(oldValues.keySet());
        keys.addAll(newValues.keySet());
        List<ConfDifference> differences = new ArrayList<>();
        for (String key : keys) {
            Optional<PropertyValue> old = Optional.ofNullable(oldValues.get(key));
            Optional<PropertyValue> next = Optional.ofNullable(newValues.get(key));
            if (!old.equals(next)) {
                differences.add(new ConfDifference(
                        ConfDifference.Kind.of(old, next),
                        file,
                        Optional.of(key),
                        old.map(value -> shown(file, key, value)),
                        next.map(value -> shown(file, key, value)),
                        whyHarmless(file, key, old, next)));
            }
        }
        return differences;
    }

    /** To Hadoop an empty value is none, unless it is final. */
    private static Map<String, PropertyValue> valuesIn(ConfView view, String file) {
        Map<String, PropertyValue> values = new HashMap<>();
        for (Property property : view.configuration().propertiesIn(file)) {
            if (!property.value().isEmpty() || property.isFinal()) {
                values.put(property.key(), new PropertyValue(property.value(), property.isFinal()));
            }
        }
        return values;
    }

    private Optional<String> whyHarmless(
            String file, String key, Optional<PropertyValue> old, Optional<PropertyValue> next) {
        if (!key.equals(Keys.spell(key, before.version()))) {
            return Optional.of("a spelling that Hadoop " + before.version() + " does not read");
        }
        if (!before.layout().siteFiles().contains(file)
                && !file.equals(before.layout().fileOf(key))) {
            // Another program reads this file, with defaults of its own.
            return Optional.empty();
        }
        if (effectiveValue(before, file, key, old).equals(effectiveValue(after, file, key, next))) {
            return Optional.of(old.isEmpty() ? "what Hadoop used anyway" : "Hadoop comes to the same value");
        }
        Optional<Property> added = resolved.property(key);
        boolean wasDeclared = !before.configuration()
                .property(key)
                .map(Property::value)
                .orElse("")
                .isEmpty();
        if (wasDeclared
                || added.isEmpty()
                || added.get().layer() != Layer.DERIVED
                || added.get().isFinal()) {
            return Optional.empty();
        }
        return whyDerivedKeyIsHarmless(key, added.get().value());
    }

    private Optional<String> whyDerivedKeyIsHarmless(String key, String value) {
        String list = value.substring(value.lastIndexOf('/') + 1);
        if (after.namesExcludeList(key)
                && after.file(list).isPresent()
                && after.hostsIn(list).isEmpty()) {
            return Optional.of("excludes no host");
        }
        boolean hadItsFile = before.entries().containsKey(before.layout().fileOf(key));
        for (Service service : Catalog.services()) {
            Optional<String> reason = service.importRules().whyDerivedKeyIsHarmless(key, hadItsFile);
            if (reason.isPresent()) {
                return reason;
            }
        }
        return Optional.empty();
    }

    /** What a reader of this file makes of the key, counting the other files, the defaults and references. */
    private static Optional<PropertyValue> effectiveValue(
            ConfView view, String file, String key, Optional<PropertyValue> declared) {
        Optional<Property> strongest = view.configuration().property(key);
        if (declared.isPresent()
                && (strongest.isEmpty() || !strongest.get().file().equals(file))) {
            // A program that does not load the stronger file sees this one's value.
            return declared;
        }
        boolean isFinal = strongest.isPresent() && strongest.get().isFinal();
        Optional<String> text = view.configuration().get(key).map(Value::text);
        if (text.isEmpty() && !isFinal) {
            return Optional.empty();
        }
        return Optional.of(new PropertyValue(text.orElse(""), isFinal));
    }

    /** Whatever its keys are called, a file that is kept from other users is kept out of reports too. */
    private PropertyValue shown(String file, String key, PropertyValue value) {
        for (ConfView view : List.of(before, after)) {
            if (view.isRestricted(file) || view.usedAsSecrets().contains(key)) {
                return new PropertyValue(Secrets.HIDDEN, value.isFinal());
            }
        }
        return new PropertyValue(Secrets.shown(key, value.text()), value.isFinal());
    }
}
