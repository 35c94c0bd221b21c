package org.griddir.change;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.griddir.config.Configuration;
import org.griddir.config.Property;
import org.griddir.model.Bytes;
import org.griddir.model.ConfigFile;
import org.griddir.model.Variable;
import org.griddir.secret.SecretReferences;
import org.griddir.secret.Secrets;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.resolve.Placeholders;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a host or a client gets: a role, a rack, a property, a variable or a file.
 *
 * @param isUsedAsSecret whether a secret refers to it. That is no part of what the host gets, so equality ignores it
 */
public record ConfigItem(Name name, String value, boolean isFinal, Optional<Bytes> content, boolean isUsedAsSecret) {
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

    private ConfigItem(Name name, String value, boolean isFinal, Optional<Bytes> content) {
        this(name, value, isFinal, content, false);
    }

    static ConfigItem of(Kind kind, String key, String value) {
        return new ConfigItem(new Name(kind, "", key), value, false, Optional.empty());
    }

    static List<ConfigItem> allOf(HostConfig config) {
        List<ConfigItem> items = new ArrayList<>();
        config.configuration().properties().forEach(property -> items.add(of(property)));
        config.roles().forEach(role -> items.add(of(Kind.ROLE, role.title(), role.title())));
        Map<String, String> variables = new LinkedHashMap<>();
        for (Variable variable : config.variables()) {
            variables.merge(variable.name(), variable.value(), (first, next) -> first + THEN + next);
        }
        variables.forEach((name, values) -> items.add(of(Kind.VARIABLE, name, values)));
        config.files().forEach(file -> items.add(of(file)));
        return withSecretsMarked(items);
    }

    static List<ConfigItem> allOf(Configuration configuration) {
        return withSecretsMarked(
                configuration.properties().stream().map(ConfigItem::of).toList());
    }

    private static List<ConfigItem> withSecretsMarked(List<ConfigItem> items) {
        SecretReferences references = new SecretReferences();
        items.forEach(item -> references.add(item.name.key(), item.value));
        Set<String> secrets = references.secretNames();
        List<ConfigItem> marked = new ArrayList<>();
        for (ConfigItem item : items) {
            marked.add(new ConfigItem(
                    item.name, item.value, item.isFinal, item.content, secrets.contains(item.name.key())));
        }
        return marked;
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
            case VARIABLE -> isUsedAsSecret ? Secrets.HIDDEN : shownAssignments();
            case ROLE, RACK, FILE -> value;
        };
    }

    private String shownAssignments() {
        return Stream.of(value.split(THEN, -1))
                .map(assigned -> Secrets.shownVariable(name.key(), assigned))
                .collect(joining(THEN));
    }

    boolean isDecidedOnTheHost() {
        return name.kind() == Kind.PROPERTY && value.startsWith(Property.DECIDED_ON_THE_HOST);
    }

    /** The same item for any host, where it was found for the given one. */
    ConfigItem withoutHost(String host) {
        return new ConfigItem(name, value.replace(host, Placeholders.HOSTNAME), isFinal, content, isUsedAsSecret);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ConfigItem item
                && name.equals(item.name)
                && value.equals(item.value)
                && isFinal == item.isFinal
                && content.equals(item.content);
    }

    @Override
    public int hashCode() {
        // Without the content: many kinds of host share one large file, such as the rack map.
        return Objects.hash(name, value, isFinal);
    }

    // Another tuning policy is a change, though the value cannot be known here.
    private static ConfigItem of(Property property) {
        String value = property.value();
        if (property.isDecidedOnTheHost()) {
            value += " by " + property.origin().describe();
        }
        return new ConfigItem(
                new Name(Kind.PROPERTY, property.file(), property.key()), value, property.isFinal(), Optional.empty());
    }

    private static ConfigItem of(ConfigFile file) {
        String size = file.content().size() + " bytes, mode 0"
                + Integer.toOctalString(file.access().mode());
        return new ConfigItem(new Name(Kind.FILE, "", file.name()), size, false, Optional.of(file.content()));
    }
}
