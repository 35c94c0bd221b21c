package org.griddir.compare;

import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.griddir.config.Configuration;
import org.griddir.config.Layer;
import org.griddir.config.Property;
import org.griddir.config.Value;
import org.griddir.hadoop.Implied;
import org.griddir.hadoop.Keys;
import org.griddir.model.HadoopVersion;
import org.griddir.secret.Secrets;
import org.griddir.service.Catalog;
import org.griddir.xml.XmlProperty;

/** Compares XML files key by key. */
final class PropertyDifferences {
    /** Left as it is in both, since either dir may be used by any user. */
    private static final String ANY_USER = "${user.name}";

    private final ConfView before;
    private final ConfView after;
    private final Configuration resolved;

    PropertyDifferences(ConfView before, ConfView after, Configuration resolved) {
        this.resolved = resolved;
        this.before = before;
        this.after = after;
    }

    Stream<ConfDifference> in(String file) {
        Map<String, XmlProperty> old = before.propertiesOf(file);
        Map<String, XmlProperty> next = after.propertiesOf(file);
        SortedSet<String> keys = new TreeSet<>(old.keySet());
        keys.addAll(next.keySet());
        return keys.stream().flatMap(key -> compare(file, key, valueOf(old, key), valueOf(next, key)).stream());
    }

    private static Optional<ConfDifference.Value> valueOf(Map<String, XmlProperty> properties, String key) {
        return Optional.ofNullable(properties.get(key))
                .filter(property -> !property.value().isEmpty() || property.isFinal())
                .map(property -> new ConfDifference.Value(property.value(), property.isFinal()));
    }

    private Optional<ConfDifference> compare(
            String file, String key, Optional<ConfDifference.Value> old, Optional<ConfDifference.Value> next) {
        if (old.equals(next)) {
            return Optional.empty();
        }
        return Optional.of(new ConfDifference(
                ConfDifference.Kind.of(old, next),
                file,
                Optional.of(key),
                old.map(value -> shown(file, key, value)),
                next.map(value -> shown(file, key, value)),
                whyHarmless(file, key, old, next)));
    }

    private Optional<String> whyHarmless(
            String file, String key, Optional<ConfDifference.Value> old, Optional<ConfDifference.Value> next) {
        HadoopVersion version = before.version();
        boolean readWithTheRest = Catalog.layout(version).siteFiles().contains(file)
                || file.equals(Catalog.layout(version).fileOf(key));
        if (!key.equals(Keys.spell(key, version))) {
            return Optional.of("a spelling that Hadoop " + version + " does not read");
        }
        if (!readWithTheRest) {
            return Optional.empty();
        }
        if (inEffect(before, file, key, old).equals(inEffect(after, file, key, next))) {
            return Optional.of(old.isEmpty() ? "what Hadoop used anyway" : "Hadoop comes to the same value");
        }
        return resolved.property(key)
                .filter(property -> property.layer() == Layer.DERIVED && !property.isFinal())
                .filter(property -> before.configuration()
                        .property(key)
                        .map(Property::value)
                        .orElse("")
                        .isEmpty())
                .flatMap(property -> whyImplied(key, property.value()));
    }

    private Optional<String> whyImplied(String key, String value) {
        String named = value.substring(value.lastIndexOf('/') + 1);
        if (key.contains("exclude")
                && after.file(named).isPresent()
                && after.hostsIn(named).isEmpty()) {
            return Optional.of("excludes no host");
        }
        boolean hadFile =
                before.members().containsKey(Catalog.layout(before.version()).fileOf(key));
        return Implied.why(key, hadFile);
    }

    /** What a reader of this file makes of the key, counting the other files, the defaults and references. */
    private static Optional<ConfDifference.Value> inEffect(
            ConfView view, String file, String key, Optional<ConfDifference.Value> declared) {
        Optional<Property> strongest = view.configuration().property(key);
        if (declared.isPresent()
                && strongest.filter(property -> property.file().equals(file)).isEmpty()) {
            return declared;
        }
        boolean isFinal = strongest.filter(Property::isFinal).isPresent();
        Optional<String> overridingDefault = strongest
                .filter(property -> !isFinal && isBeforeItsDefaults(property, view.version()))
                .flatMap(property -> Keys.defaultOf(key, view.version()));
        return overridingDefault
                .or(() -> view.configuration().readBy(ANY_USER).get(key).map(Value::text))
                .or(() -> isFinal ? Optional.of("") : Optional.empty())
                .map(text -> new ConfDifference.Value(text, isFinal));
    }

    // Hadoop loads core-site.xml before the defaults of HDFS, MapReduce and YARN.
    private static boolean isBeforeItsDefaults(Property property, HadoopVersion version) {
        return property.file().equals("core-site.xml")
                && !Catalog.layout(version).fileOf(property.key()).equals(property.file());
    }

    /** Whatever its keys are called, a file that is kept from other users is kept out of reports too. */
    private ConfDifference.Value shown(String file, String key, ConfDifference.Value value) {
        boolean guarded = Stream.of(before, after)
                .anyMatch(view -> view.isGuarded(file) || view.usedAsSecrets().contains(key));
        return new ConfDifference.Value(guarded ? Secrets.HIDDEN : Secrets.shown(key, value.text()), value.isFinal());
    }
}
