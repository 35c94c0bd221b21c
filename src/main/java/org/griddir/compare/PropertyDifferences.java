package org.griddir.compare;

import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.griddir.hadoop.HadoopVersion;
import org.griddir.hadoop.Implied;
import org.griddir.hadoop.Keys;
import org.griddir.hadoop.Secrets;
import org.griddir.resolve.Layer;
import org.griddir.resolve.Property;
import org.griddir.resolve.PropertySet;
import org.griddir.xml.XmlProperty;

/** Compares XML files key by key. */
final class PropertyDifferences {
    /** Left as it is in both, since either dir may be used by any user. */
    private static final String ANY_USER = "${user.name}";

    private final ConfView before;
    private final ConfView after;
    private final PropertySet resolved;

    PropertyDifferences(ConfView before, ConfView after, PropertySet resolved) {
        this.resolved = resolved;
        this.before = before;
        this.after = after;
    }

    Stream<Difference> in(String file) {
        Map<String, XmlProperty> old = before.propertiesOf(file);
        Map<String, XmlProperty> next = after.propertiesOf(file);
        SortedSet<String> keys = new TreeSet<>(old.keySet());
        keys.addAll(next.keySet());
        return keys.stream().flatMap(key -> compare(file, key, valueOf(old, key), valueOf(next, key)).stream());
    }

    private static Optional<Difference.Value> valueOf(Map<String, XmlProperty> properties, String key) {
        return Optional.ofNullable(properties.get(key))
                .filter(property -> !property.value().isEmpty() || property.isFinal())
                .map(property -> new Difference.Value(property.value(), property.isFinal()));
    }

    private Optional<Difference> compare(
            String file, String key, Optional<Difference.Value> old, Optional<Difference.Value> next) {
        if (old.equals(next)) {
            return Optional.empty();
        }
        return Optional.of(new Difference(
                Difference.Kind.of(old, next),
                file,
                Optional.of(key),
                old.map(value -> shown(file, key, value)),
                next.map(value -> shown(file, key, value)),
                whyHarmless(file, key, old, next)));
    }

    private Optional<String> whyHarmless(
            String file, String key, Optional<Difference.Value> old, Optional<Difference.Value> next) {
        HadoopVersion version = before.version();
        boolean readWithTheRest = PropertySet.SITE_FILES.contains(file) || file.equals(Keys.fileOf(key, version));
        if (!key.equals(Keys.spell(key, version))) {
            return Optional.of("a spelling that Hadoop " + version + " does not read");
        }
        if (!readWithTheRest) {
            return Optional.empty();
        }
        if (inEffect(before, file, key, old).equals(inEffect(after, file, key, next))) {
            return Optional.of(old.isEmpty() ? "what Hadoop used anyway" : "Hadoop comes to the same value");
        }
        return resolved.find(key)
                .filter(property -> property.layer() == Layer.DERIVED && !property.isFinal())
                .filter(property -> before.properties().value(key).orElse("").isEmpty())
                .flatMap(property -> whyImplied(key, property.value()));
    }

    private Optional<String> whyImplied(String key, String value) {
        String named = value.substring(value.lastIndexOf('/') + 1);
        if (key.contains("exclude")
                && after.file(named).isPresent()
                && after.hostsIn(named).isEmpty()) {
            return Optional.of("excludes no host");
        }
        boolean hadFile = before.members().containsKey(Keys.fileOf(key, before.version()));
        return Implied.why(key, hadFile);
    }

    /** What a reader of this file makes of the key, counting the other files, the defaults and references. */
    private static Optional<Difference.Value> inEffect(
            ConfView view, String file, String key, Optional<Difference.Value> declared) {
        Optional<Property> strongest = view.properties().find(key);
        if (declared.isPresent()
                && strongest.filter(property -> property.file().equals(file)).isEmpty()) {
            return declared;
        }
        boolean isFinal = strongest.filter(Property::isFinal).isPresent();
        Optional<String> overridingDefault = strongest
                .filter(property -> !isFinal && isBeforeItsDefaults(property, view.version()))
                .flatMap(property -> Keys.defaultOf(key, view.version()));
        return overridingDefault
                .or(() -> view.properties().effective(key, ANY_USER))
                .or(() -> isFinal ? Optional.of("") : Optional.empty())
                .map(text -> new Difference.Value(text, isFinal));
    }

    // Hadoop loads core-site.xml before the defaults of HDFS, MapReduce and YARN.
    private static boolean isBeforeItsDefaults(Property property, HadoopVersion version) {
        return property.file().equals("core-site.xml")
                && !Keys.fileOf(property.key(), version).equals(property.file());
    }

    /** Whatever its keys are called, a file that is kept from other users is kept out of reports too. */
    private Difference.Value shown(String file, String key, Difference.Value value) {
        boolean guarded = Stream.of(before, after)
                .anyMatch(view -> view.isGuarded(file) || view.usedAsSecrets().contains(key));
        return new Difference.Value(guarded ? Secrets.HIDDEN : Secrets.shown(key, value.text()), value.isFinal());
    }
}
