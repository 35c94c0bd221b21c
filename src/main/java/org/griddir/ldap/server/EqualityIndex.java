package org.griddir.ldap.server;

import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.Filter;
import com.unboundid.ldap.sdk.LDAPException;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The keys of the entries that have a given host name or class, so that a host's search does not grow with the grid. */
final class EqualityIndex {
    private static final List<String> INDEXED = List.of("hostname", "objectClass");

    private final SchemaRules rules;
    private final Map<String, NavigableSet<String>> keysByValue = new HashMap<>();

    EqualityIndex(SchemaRules rules) {
        this.rules = rules;
    }

    void add(String key, Entry entry) {
        termsOf(entry)
                .forEach(term -> keysByValue
                        .computeIfAbsent(term, unused -> new TreeSet<>())
                        .add(key));
    }

    void remove(String key, Entry entry) {
        termsOf(entry)
                .forEach(term -> keysByValue.computeIfPresent(
                        term, (unused, keys) -> keys.remove(key) && keys.isEmpty() ? null : keys));
    }

    /** A set that holds every match; empty where the index cannot narrow the search. */
    Optional<NavigableSet<String>> candidates(Filter filter) {
        Stream<Optional<NavigableSet<String>>> parts =
                Stream.of(filter.getComponents()).map(this::candidates);
        return switch (filter.getFilterType()) {
            case Filter.FILTER_TYPE_EQUALITY -> exactly(filter);
            case Filter.FILTER_TYPE_AND -> parts.flatMap(Optional::stream).min(Comparator.comparingInt(Set::size));
            case Filter.FILTER_TYPE_OR -> union(parts.toList());
            default -> Optional.empty();
        };
    }

    /** It asks the index where it can: the entry itself would compare a name with each of its hosts. */
    boolean matches(Filter filter, String key, Entry entry) {
        return switch (filter.getFilterType()) {
            case Filter.FILTER_TYPE_AND ->
                Stream.of(filter.getComponents()).allMatch(part -> matches(part, key, entry));
            case Filter.FILTER_TYPE_OR -> Stream.of(filter.getComponents()).anyMatch(part -> matches(part, key, entry));
            case Filter.FILTER_TYPE_NOT -> !matches(filter.getNOTComponent(), key, entry);
            case Filter.FILTER_TYPE_EQUALITY ->
                exactly(filter).map(keys -> keys.contains(key)).orElseGet(() -> compares(filter, entry));
            default -> compares(filter, entry);
        };
    }

    private boolean compares(Filter filter, Entry entry) {
        try {
            return filter.matchesEntry(entry, rules.schema());
        } catch (LDAPException undefined) {
            return false;
        }
    }

    private Optional<NavigableSet<String>> exactly(Filter equality) {
        return rules.nameOf(equality.getAttributeName())
                .filter(INDEXED::contains)
                .map(name -> keysByValue.getOrDefault(
                        term(name, equality.getAssertionValue()), Collections.emptyNavigableSet()));
    }

    private static Optional<NavigableSet<String>> union(List<Optional<NavigableSet<String>>> parts) {
        return parts.stream().allMatch(Optional::isPresent)
                ? Optional.of(parts.stream()
                        .flatMap(part -> part.orElseThrow().stream())
                        .collect(Collectors.toCollection(TreeSet::new)))
                : Optional.empty();
    }

    // Every class descends from top, whether or not the entry says so.
    private static Stream<String> termsOf(Entry entry) {
        Stream<String> stated = INDEXED.stream()
                .filter(entry::hasAttribute)
                .flatMap(name -> Stream.of(entry.getAttributeValues(name)).map(value -> term(name, value)));
        return Stream.concat(stated, Stream.of(term("objectClass", "top")));
    }

    private static String term(String attribute, String value) {
        return attribute + "=" + value.strip().toLowerCase(Locale.ROOT);
    }
}
