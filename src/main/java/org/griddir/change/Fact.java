package org.griddir.change;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.griddir.config.Configuration;
import org.griddir.config.Property;
import org.griddir.model.Bytes;
import org.griddir.model.ConfigFile;
import org.griddir.model.Variable;
import org.griddir.secret.SecretReferences;
import org.griddir.secret.Secrets;
import org.griddir.spi.daemon.HostConfig;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a host or a client gets.
 *
 * @param isUsedAsSecret whether a secret refers to it. That is no part of what the host gets, so equality ignores it
 */
public record Fact(Name name, String value, boolean isFinal, Optional<Bytes> content, boolean isUsedAsSecret) {
    /** Stands between the assignments of one variable. */
    private static final String THEN = "; then ";

    public enum Kind {
        ROLE,
        RACK,
        PROPERTY,
        VARIABLE,
        FILE
    }

    /** Only a property has a file; for the other kinds that is empty. */
    public record Name(Kind kind, String file, String key) implements Comparable<Name> {
        private static final Comparator<Name> ORDER =
                Comparator.comparing(Name::kind).thenComparing(Name::file).thenComparing(Name::key);

        @Override
        public int compareTo(Name other) {
            return ORDER.compare(this, other);
        }
    }

    public Fact(Name name, String value, boolean isFinal, Optional<Bytes> content) {
        this(name, value, isFinal, content, false);
    }

    static Fact of(Kind kind, String key, String value) {
        return new Fact(new Name(kind, "", key), value, false, Optional.empty());
    }

    static List<Fact> allOf(HostConfig config) {
        List<Fact> facts = new ArrayList<>(
                config.configuration().properties().stream().map(Fact::of).toList());
        config.roles().forEach(role -> facts.add(of(Kind.ROLE, role.title(), role.title())));
        config.variables().stream()
                .collect(Collectors.groupingBy(Variable::name, Collectors.mapping(Variable::value, joining(THEN))))
                .forEach((name, values) -> facts.add(of(Kind.VARIABLE, name, values)));
        config.files().forEach(file -> facts.add(of(file)));
        return withSecretsMarked(facts);
    }

    static List<Fact> allOf(Configuration properties) {
        return withSecretsMarked(properties.properties().stream().map(Fact::of).toList());
    }

    private static List<Fact> withSecretsMarked(List<Fact> facts) {
        SecretReferences references = new SecretReferences();
        facts.forEach(fact -> references.add(fact.name.key(), fact.value));
        Set<String> names = references.secretNames();
        return facts.stream()
                .map(fact -> names.contains(fact.name.key())
                        ? new Fact(fact.name, fact.value, fact.isFinal, fact.content, true)
                        : fact)
                .toList();
    }

    /** A file's bytes, unless the file is used as a secret. */
    @Override
    public Optional<Bytes> content() {
        return isUsedAsSecret ? Optional.empty() : content;
    }

    /** The value with any secret hidden. */
    public String shown() {
        return switch (name.kind()) {
            case PROPERTY -> isUsedAsSecret ? Secrets.HIDDEN : Secrets.shown(name.key(), value);
            case VARIABLE ->
                isUsedAsSecret
                        ? Secrets.HIDDEN
                        : Stream.of(value.split(THEN, -1))
                                .map(assigned -> Secrets.shownVariable(name.key(), assigned))
                                .collect(joining(THEN));
            case ROLE, RACK, FILE -> value;
        };
    }

    boolean isDecidedOnTheHost() {
        return name.kind() == Kind.PROPERTY && value.startsWith(Property.DECIDED_ON_THE_HOST);
    }

    /** The same fact for any host, where it was found for the given one. */
    Fact withoutHost(String host) {
        return new Fact(name, value.replace(host, "${griddir.hostname}"), isFinal, content, isUsedAsSecret);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fact fact
                && name.equals(fact.name)
                && value.equals(fact.value)
                && isFinal == fact.isFinal
                && content.equals(fact.content);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, value, isFinal, content);
    }

    // Another tuning policy is a change, though the value cannot be known here.
    private static Fact of(Property property) {
        String value = property.isDecidedOnTheHost()
                ? property.value() + " by " + property.origin().describe()
                : property.value();
        return new Fact(
                new Name(Kind.PROPERTY, property.file(), property.key()), value, property.isFinal(), Optional.empty());
    }

    private static Fact of(ConfigFile file) {
        String size = file.content().size() + " bytes, mode 0"
                + Integer.toOctalString(file.access().mode());
        return new Fact(new Name(Kind.FILE, "", file.name()), size, false, Optional.of(file.content()));
    }
}
