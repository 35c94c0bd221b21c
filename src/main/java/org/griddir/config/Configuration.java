package org.griddir.config;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import org.griddir.hadoop.Address;
import org.griddir.hadoop.Keys;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Place;
import org.griddir.model.Variable;
import org.jspecify.annotations.Nullable;

/**
 * The properties and variables of one conf dir, and what the software makes of them.
 *
 * <p>A key may be in any spelling, and is looked for where Hadoop looks for it. {@code FILE:key} looks in that file alone.
 */
public final class Configuration {
    private final ConfLayout layout;
    private final SortedMap<String, Property> byName;
    private final List<Variable> variables;
    private final Place home;
    private final Optional<String> user;
    private @Nullable Map<String, String> variableValues;

    Configuration(
            ConfLayout layout,
            SortedMap<String, Property> byName,
            List<Variable> variables,
            Place home,
            Optional<String> user) {
        this.layout = layout;
        this.byName = byName;
        this.variables = variables;
        this.home = home;
        this.user = user;
    }

    /** The home is the entry to blame for a value that nobody wrote. */
    public static Configuration of(ConfLayout layout, Collection<Property> properties, Place home) {
        return new Configuration(layout, new TreeMap<>(), List.of(), home, Optional.empty()).withProperties(properties);
    }

    /** Of two with one name, the later wins. */
    public Configuration withProperties(Collection<Property> properties) {
        SortedMap<String, Property> sorted = new TreeMap<>();
        for (Property property : properties) {
            sorted.put(property.name(), property);
        }
        return new Configuration(layout, sorted, variables, home, user);
    }

    /** The same, made of the other's objects where they are equal, so that many which differ little take little memory. */
    public Configuration sharingWith(Configuration other) {
        SortedMap<String, Property> shared = new TreeMap<>(other.byName);
        shared.keySet().retainAll(byName.keySet());
        byName.forEach(
                (name, property) -> shared.merge(name, property, (theirs, own) -> theirs.equals(own) ? theirs : own));
        return new Configuration(
                layout, shared, variables.equals(other.variables) ? other.variables : variables, home, user);
    }

    public Configuration withHome(Place newHome) {
        return new Configuration(layout, byName, variables, newHome, user);
    }

    /** The same, with <code>${user.name}</code> filled in. */
    public Configuration readBy(String userName) {
        return new Configuration(layout, byName, variables, home, Optional.of(userName));
    }

    public ConfLayout layout() {
        return layout;
    }

    public HadoopVersion version() {
        return layout.version();
    }

    public Place home() {
        return home;
    }

    /** Sorted by file and key. */
    public List<Property> properties() {
        return List.copyOf(byName.values());
    }

    /** Sorted by key. */
    public List<Property> propertiesIn(String file) {
        return List.copyOf(byName.subMap(file + ":", file + ";").values());
    }

    /** Every assignment of hadoop-env.sh, in order. A name can recur, and its last assignment wins. */
    public List<Variable> variables() {
        return variables;
    }

    /** The declaration of the key, even an empty one, with no reference filled in. */
    public Optional<Property> property(String key) {
        Optional<String> named = layout.fileIn(key);
        if (named.isPresent()) {
            String file = named.get();
            return Optional.ofNullable(byName.get(file + ":" + layout.spell(file, key.substring(file.length() + 1))));
        }
        String spelt = Keys.spell(key, version());
        Property found = byName.get(layout.fileOf(spelt) + ":" + spelt);
        for (int index = layout.siteFiles().size() - 1; found == null && index >= 0; index--) {
            found = byName.get(layout.siteFiles().get(index) + ":" + spelt);
        }
        return Optional.ofNullable(found);
    }

    /** The declarations of the key itself and of its forms for one nameservice or id, such as {@code key.red.nn1}. */
    public List<Property> family(String key) {
        String spelt = Keys.spell(key, version());
        List<Property> family = new ArrayList<>();
        for (Property property : byName.values()) {
            if (property.key().equals(spelt) || property.key().startsWith(spelt + ".")) {
                family.add(property);
            }
        }
        return family;
    }

    /** The value, or else the default. */
    public Optional<Value> get(String key) {
        Optional<Property> source = inForce(key);
        Optional<String> written = source.isPresent() ? Optional.of(source.get().value()) : defaultOf(key);
        if (written.isEmpty()) {
            return Optional.empty();
        }
        String text = isHadoopKey(key) ? new References(this, user).fillIn(written.get()) : written.get();
        Place place = source.isPresent() ? source.get().origin().place() : home;
        return Optional.of(new Value(Keys.spell(key, version()), text, source, place, version()));
    }

    /** The value, if a person or a derivation sets one that is not blank. */
    public Optional<Value> getIfSet(String key) {
        return isSet(key) ? get(key) : Optional.empty();
    }

    /** The value or the default, unless part of it waits for the host. */
    public Optional<Value> getIfKnown(String key) {
        return get(key).filter(Value::isKnown);
    }

    /** Whether the key is read by Hadoop's rules, which fill in references and know lists and URIs. */
    public boolean isHadoopKey(String key) {
        Optional<String> file = layout.fileIn(key);
        return file.isEmpty() || layout.syntaxOf(file.get()).isXml();
    }

    public boolean isSet(String key) {
        Optional<Property> source = inForce(key);
        return source.isPresent() && !source.get().value().isBlank();
    }

    /** The value or the default, trimmed, unless that leaves nothing. */
    public Optional<String> text(String key) {
        return get(key).map(Value::trimmed).filter(text -> !text.isEmpty());
    }

    /** The value or the default, with no reference filled in. */
    public Optional<String> unexpanded(String key) {
        return inForce(key).map(Property::value).or(() -> defaultOf(key));
    }

    public List<String> list(String key) {
        return get(key).map(Value::items).orElse(List.of());
    }

    public Optional<Long> number(String key) {
        return get(key).flatMap(Value::number);
    }

    public Optional<Address> address(String key, int usualPort) {
        return get(key).flatMap(Value::address).map(address -> address.orPort(usualPort));
    }

    /** Like Hadoop, it takes the default in place of a value that is neither true nor false. */
    public boolean isTrue(String key) {
        return get(key).flatMap(Value::truth).orElseGet(() -> defaultOf(key).equals(Optional.of("true")));
    }

    /** Whether the value or the default is the given word, in any case. */
    public boolean is(String key, String word) {
        return get(key).filter(value -> value.is(word)).isPresent();
    }

    /** The form of the key that this host's daemons read: with their nameservice and id, where it is set so. */
    public String ownKey(String key) {
        for (String suffix : KeySuffixes.of(this)) {
            if (isSet(key + suffix)) {
                return key + suffix;
            }
        }
        return key;
    }

    /** The keys that a key's value refers to, directly or through others; <code>env.NAME</code> for a variable. */
    public SortedSet<String> referencesOf(String key) {
        return new References(this, user).reachedFrom(key);
    }

    Map<String, String> variableValues() {
        if (variableValues == null) {
            variableValues = References.valuesOf(variables);
        }
        return variableValues;
    }

    private Optional<Property> inForce(String key) {
        Optional<Property> declared = property(key);
        if (declared.isEmpty() || declared.get().value().isEmpty()) {
            return Optional.empty();
        }
        return layout.fileIn(key).isEmpty() && losesToDefault(declared.get()) ? Optional.empty() : declared;
    }

    // Hadoop reads core-site.xml before hdfs-default.xml and the other projects' defaults, which then win.
    private boolean losesToDefault(Property property) {
        return !property.isFinal()
                && property.file().equals(ConfLayout.CORE_SITE)
                && layout.siteFiles().indexOf(layout.fileOf(property.key())) > 0
                && defaultOf(property.key()).isPresent();
    }

    private Optional<String> defaultOf(String key) {
        Optional<String> file = layout.fileIn(key);
        if (file.isEmpty()) {
            return Keys.defaultOf(key, version());
        }
        return layout.declared(file.get())
                .map(declared ->
                        declared.defaults().get(key.substring(file.get().length() + 1)));
    }
}
