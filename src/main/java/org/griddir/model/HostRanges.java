package org.griddir.model;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongConsumer;

/** Host names in ClusterShell's notation: {@code node[001-100]}, {@code r[1-2]n[1-8/2]}, {@code n[1-9]!n5}. */
public final class HostRanges {
    public static final int MOST_HOSTS = 1_000_000;

    private static final String OPERATORS = ",!&^";
    /** A plan holds the hosts before and after the change, in groups, kinds and the masters' lists. */
    private static final int COPIES_IN_MEMORY = 7;

    /** A pattern, and the operator that joins it to what stands before it. */
    private record Term(char operator, HostPattern pattern) {
        boolean adds() {
            return operator == ',' || operator == '^';
        }
    }

    private HostRanges() {}

    /**
     * The hosts that the text names. From left to right, {@code ,} adds, {@code !} removes, {@code &} keeps what is in
     * both and {@code ^} what is in only one. Anything else is a {@link Failure} that quotes the text.
     */
    public static HostSet expand(String text) {
        return expand(text, bytes -> Heap.require(bytes, Quotes.of(text)));
    }

    /** The same, but first says how many bytes of memory a command needs for these hosts. */
    public static HostSet expand(String text, LongConsumer reserve) {
        List<Term> terms = termsOf(text);
        requireWithinLimit(text, terms);
        double bytes = 0;
        for (Term term : terms) {
            bytes += COPIES_IN_MEMORY * term.pattern().bytes();
        }
        reserve.accept((long) bytes);
        Set<String> hosts = new LinkedHashSet<>();
        for (Term term : terms) {
            List<String> names = term.pattern().names();
            switch (term.operator()) {
                case '!' -> names.forEach(hosts::remove);
                case '&' -> hosts.retainAll(new HashSet<>(names));
                case '^' -> new HashSet<>(names).forEach(name -> toggle(hosts, name));
                default -> hosts.addAll(names);
            }
        }
        return HostSet.of(hosts);
    }

    /** The hosts as one short text that {@link #expand} reads back. */
    public static String fold(HostSet hosts) {
        return String.join(",", patterns(hosts));
    }

    /** The hosts as patterns with no operator, of which no two overlap. */
    public static List<String> patterns(HostSet hosts) {
        return HostFolding.patterns(hosts.names());
    }

    private static List<Term> termsOf(String text) {
        List<Term> terms = new ArrayList<>();
        char operator = ',';
        int start = 0;
        boolean inBrackets = false;
        for (int index = 0; index <= text.length(); index++) {
            char next = index < text.length() ? text.charAt(index) : ',';
            inBrackets = index < text.length() && (next == '[' || (inBrackets && next != ']'));
            if (inBrackets || OPERATORS.indexOf(next) < 0) {
                continue;
            }
            String pattern = text.substring(start, index).strip();
            if (!pattern.isEmpty()) {
                terms.add(new Term(operator, new HostPattern(pattern)));
            } else if (operator != ',' || next != ',') {
                throw Failure.wrong(Quotes.of(text) + " needs hosts on both sides of each !, & and ^, as in n[1-9]!n5");
            }
            operator = next;
            start = index + 1;
        }
        return terms;
    }

    private static void requireWithinLimit(String text, List<Term> terms) {
        double added = 0;
        double removed = 0;
        for (Term term : terms) {
            if (term.adds()) {
                added += term.pattern().count();
            } else {
                removed += term.pattern().count();
            }
        }
        if (Math.max(added, removed) > MOST_HOSTS) {
            throw Failure.wrong(Quotes.of(text) + " names more than the limit of 1,000,000 hosts");
        }
    }

    private static void toggle(Set<String> hosts, String name) {
        if (!hosts.remove(name)) {
            hosts.add(name);
        }
    }
}
