package org.griddir.ldap.store;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.griddir.ldif.AttributeType;
import org.griddir.ldif.ObjectClass;
import org.griddir.model.Bytes;

/** One entry that is added, changed or removed. */
public final class Edit {
    public enum Action {
        ADDED,
        CHANGED,
        REMOVED
    }

    /** The values that an attribute loses and gains. */
    public record Values(AttributeType attribute, List<Bytes> removed, List<Bytes> added) {}

    private final Optional<ManagedEntry> before;
    private final Optional<ManagedEntry> after;

    Edit(Optional<ManagedEntry> before, Optional<ManagedEntry> after) {
        this.before = before;
        this.after = after;
    }

    public Action action() {
        if (before.isEmpty()) {
            return Action.ADDED;
        }
        return after.isEmpty() ? Action.REMOVED : Action.CHANGED;
    }

    /** Such as {@code group workers} or {@code file health.sh of group workers}. */
    public String subject() {
        List<String> names = item().names();
        if (names.isEmpty()) {
            return "grid entry";
        }
        if (item().is(ObjectClass.EXCLUDE_LIST)) {
            return "exclude list";
        }
        return (item().is(ObjectClass.FILE) ? "file " : "group ") + String.join(" of group ", names);
    }

    public List<Values> values() {
        return attributes().stream()
                .map(type -> new Values(type, asBytes(removed(type)), asBytes(added(type))))
                .toList();
    }

    public ManagedEntry item() {
        return after.or(() -> before).orElseThrow();
    }

    /** Those that differ. */
    public List<AttributeType> attributes() {
        return Stream.of(AttributeType.values())
                .filter(type -> !valuesOf(before, type).equals(valuesOf(after, type)))
                .toList();
    }

    public List<String> removed(AttributeType type) {
        return without(valuesOf(before, type), valuesOf(after, type));
    }

    public List<String> added(AttributeType type) {
        return without(valuesOf(after, type), valuesOf(before, type));
    }

    private static List<String> valuesOf(Optional<ManagedEntry> item, AttributeType type) {
        return item.map(present -> present.get(type)).orElse(List.of());
    }

    private static List<String> without(List<String> values, List<String> others) {
        Set<String> excluded = new HashSet<>(others);
        return values.stream().filter(value -> !excluded.contains(value)).toList();
    }

    private static List<Bytes> asBytes(List<String> values) {
        return Stream.of(ManagedEntry.bytes(values)).map(Bytes::of).toList();
    }
}
