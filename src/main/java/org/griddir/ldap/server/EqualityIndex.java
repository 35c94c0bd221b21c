package org.griddir.ldap.server;

import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.Filter;
import com.unboundid.ldap.sdk.LDAPException;
import java.util.ArrayList;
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
import java.util.stream.Stream;

/** The keys of the entries that have a given host name or class, so that a host's search does not grow with the grid. */
final class EqualityIndex {
    private static final List<String> INDEXED = List.of("hostname", "objectClass");

    private final SchemaRules rules;
    private final Map<String, NavigableSet<String>> keysByTerm = new HashMap<>();

    EqualityIndex(SchemaRules rules) {
        this.rules = rules;
    }

    void add(String key, Entry entry) {
        for (String term : termsOf(entry)) {
            keysByTerm.computeIfAbsent(term, unused -> new TreeSet<>()).add(key);
        }
    }

    void remove(String key, Entry entry) {
        for (String term : termsOf(entry)) {
            Set<String> keys = keysByTerm.get(term);
            if (keys != null && keys.remove(key) && keys.isEmpty()) {
                keysByTerm.remove(term);
            }
        }
    }

    /** A set that holds every match; empty where the index cannot narrow the search. */
    Optional<NavigableSet<String>> candidates(Filter filter) {
        return switch (filter.getFilterType()) {
            case Filter.FILTER_TYPE_EQUALITY -> lookUp(filter);
            case Filter.FILTER_TYPE_AND -> smallest(filter.getComponents());
            case Filter.FILTER_TYPE_OR -> union(filter.getComponents());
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
            case Filter.FILTER_TYPE_EQUALITY -> {
                Optional<NavigableSet<String>> keys = lookUp(filter);
                yield keys.isPresent() ? keys.get().contains(key) : matchesUnindexed(filter, entry);
            }
            default -> matchesUnindexed(filter, entry);
        };
    }

    private boolean matchesUnindexed(Filter filter, Entry entry) {
        try {
            return filter.matchesEntry(entry, rules.schema());
        } catch (LDAPException undefined) {
            return false;
        }
    }

    private Optional<NavigableSet<String>> lookUp(Filter equality) {
        Optional<String> attribute = rules.nameOf(equality.getAttributeName());
        if (attribute.isEmpty() || !INDEXED.contains(attribute.get())) {
            return Optional.empty();
        }
        String term = term(attribute.get(), equality.getAssertionValue());
        return Optional.of(keysByTerm.getOrDefault(term, Collections.emptyNavigableSet()));
    }

    private Optional<NavigableSet<String>> smallest(Filter[] parts) {
        return Stream.of(parts).flatMap(part -> candidates(part).stream()).min(Comparator.comparingInt(Set::size));
    }

    private Optional<NavigableSet<String>> union(Filter[] parts) {
        NavigableSet<String> union = new TreeSet<>();
        for (Filter part : parts) {
            Optional<NavigableSet<String>> keys = candidates(part);
            if (keys.isEmpty()) {
                return Optional.empty();
            }
            union.addAll(keys.get());
        }
        return Optional.of(union);
    }

    private static List<String> termsOf(Entry entry) {
        // Every class descends from top, whether or not the entry says so.
        List<String> terms = new ArrayList<>(List.of(term("objectClass", "top")));
        for (String attribute : INDEXED) {
            if (entry.hasAttribute(attribute)) {
                for (String value : entry.getAttributeValues(attribute)) {
                    terms.add(term(attribute, value));
                }
            }
        }
        return terms;
    }

    private static String term(String attribute, String value) {
        return attribute + "=" + value.strip().toLowerCase(Locale.ROOT);
    }
}
