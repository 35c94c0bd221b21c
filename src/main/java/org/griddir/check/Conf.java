package org.griddir.check;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.griddir.config.Configuration;
import org.griddir.config.Property;
import org.griddir.config.Value;
import org.griddir.hadoop.Keys;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Place;
import org.griddir.secret.SecretReferences;
import org.griddir.secret.Secrets;

/**
 * The properties of a host or a client as a rule sees them. A secret, and what is decided on the host, reads as a
 * reference that cannot be filled in, so no rule can judge or print it, even through another key.
 */
final class Conf {
    private static final String UNKNOWN = "${unknown}";
    private static final String ANY_USER = "USER";

    private final Configuration properties;
    private final Place home;

    private Conf(Configuration properties, Place home) {
        this.properties = properties;
        this.home = home;
    }

    /** The home is the entry to blame for a value that nobody wrote. */
    static Conf of(Configuration properties, Place home) {
        SecretReferences references = new SecretReferences();
        properties.properties().forEach(property -> references.add(property.key(), property.value()));
        Set<String> usedAsSecrets = references.secretNames();
        List<Property> masked = properties.properties().stream()
                .map(property -> masked(property, usedAsSecrets))
                .toList();
        return new Conf(properties.withProperties(masked), home);
    }

    private static Property masked(Property property, Set<String> usedAsSecrets) {
        String shown = Secrets.shown(property.key(), property.value(), usedAsSecrets);
        if (property.isDecidedOnTheHost() || shown.equals(Secrets.HIDDEN)) {
            return withValue(property, UNKNOWN);
        }
        // The rest is still judged, so what stands in for the secret must be valid in a URI.
        return shown.equals(property.value()) ? property : withValue(property, shown.replace(Secrets.HIDDEN, "hidden"));
    }

    private static Property withValue(Property property, String value) {
        return new Property(
                property.file(),
                property.key(),
                value,
                property.isFinal(),
                property.layer(),
                property.origin(),
                List.of());
    }

    /** What a task sees that was submitted with this conf and runs under the other. */
    Conf withFinalsOf(Conf worker) {
        List<Property> finals = worker.all().stream().filter(Property::isFinal).toList();
        Set<String> keys = finals.stream().map(Property::key).collect(Collectors.toSet());
        Stream<Property> others = all().stream().filter(property -> !keys.contains(property.key()));
        return finals.isEmpty()
                ? this
                : new Conf(
                        properties.withProperties(
                                Stream.concat(finals.stream(), others).toList()),
                        home);
    }

    Configuration configuration() {
        return properties;
    }

    HadoopVersion version() {
        return properties.version();
    }

    Place home() {
        return home;
    }

    List<Property> all() {
        return properties.properties();
    }

    /** Every value that somebody wrote and that can be judged from here. */
    List<Value> written() {
        return all().stream()
                .flatMap(property -> get(property.key()).stream())
                .filter(value -> value.isWritten())
                .toList();
    }

    /** The value or the default, unless part of it is unknown. */
    Optional<Value> get(String key) {
        return partly(key, ANY_USER).filter(Value::isKnown);
    }

    /** The value or the default for a user, with what is unknown left as a reference. */
    Optional<Value> partly(String key, String user) {
        Optional<Property> source =
                properties.property(key).filter(property -> !property.value().isEmpty());
        Place place = source.map(property -> property.origin().place()).orElse(home);
        return properties
                .readBy(user)
                .get(key)
                .map(Value::text)
                .map(text -> new Value(Keys.spell(key, version()), text, source, place, version()));
    }

    /** The value or the default, with no reference filled in. */
    Optional<String> asWritten(String key) {
        return properties.property(key).map(Property::value).or(() -> Keys.defaultOf(key, version()));
    }

    /** The key with this host's nameservice and id, or its ResourceManager id, where it is set so. */
    String ownForm(String key) {
        List<String> nameservices = items("dfs.nameservices");
        Optional<String> nameservice = text("dfs.nameservice.id")
                .or(() -> nameservices.stream()
                        .filter(name -> nameservices.size() == 1)
                        .findFirst());
        return Stream.of(
                        nameservice.flatMap(name -> text("dfs.ha.namenode.id").map(id -> name + "." + id)),
                        nameservice,
                        text("yarn.resourcemanager.ha.id"))
                .flatMap(Optional::stream)
                .map(suffix -> key + "." + suffix)
                .filter(this::has)
                .findFirst()
                .orElse(key);
    }

    private Optional<String> text(String key) {
        return get(key).map(value -> value.text().strip());
    }

    /** Whether the key has a value or a default, known or not. */
    boolean has(String key) {
        return properties
                .readBy(ANY_USER)
                .get(key)
                .map(Value::text)
                .filter(text -> !text.isBlank())
                .isPresent();
    }

    Optional<Amount> amount(String key) {
        return get(key).flatMap(Amount::of);
    }

    /** The amount where it is above 0: Hadoop takes 0 and -1 for "none" or "work it out". */
    Optional<Amount> positive(String key) {
        return amount(key).filter(amount -> amount.number() > 0);
    }

    List<String> items(String key) {
        return get(key).map(Value::items).orElse(List.of());
    }

    /** The value where it is the given word, in any case. */
    Optional<Value> where(String key, String word) {
        return get(key).filter(value -> value.text().strip().equalsIgnoreCase(word));
    }

    boolean is(String key, String word) {
        return where(key, word).isPresent();
    }

    boolean endsWith(String key, String end) {
        return get(key).filter(value -> value.text().strip().endsWith(end)).isPresent();
    }
}
