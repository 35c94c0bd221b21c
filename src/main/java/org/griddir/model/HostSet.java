package org.griddir.model;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Host names, lower-cased, each once, in natural order. */
public final class HostSet {
    public static final HostSet EMPTY = new HostSet(List.of());

    private static final int LONGEST_NAME = 253;

    private final List<String> names;
    private int hash;

    private HostSet(List<String> names) {
        this.names = names;
    }

    public static HostSet of(Collection<String> names) {
        String[] sorted = names.toArray(String[]::new);
        Arrays.setAll(sorted, index -> sorted[index].toLowerCase(Locale.ROOT));
        Arrays.sort(sorted, Names.NATURAL);
        int count = 0;
        for (String name : sorted) {
            if (count == 0 || !name.equals(sorted[count - 1])) {
                sorted[count++] = name;
            }
        }
        return new HostSet(List.of(Arrays.copyOf(sorted, count)));
    }

    /** Whether the text holds only what a DNS name or an IP address can, and so means nothing to a shell. */
    public static boolean isPlainName(String name) {
        for (int index = 0; index < name.length(); index++) {
            char letter = name.charAt(index);
            boolean isPlain = letter < 128
                    && (Character.isLetterOrDigit(letter) || (index == 0 ? "_:" : "_:.-").indexOf(letter) >= 0);
            if (!isPlain) {
                return false;
            }
        }
        return !name.isEmpty() && name.length() <= LONGEST_NAME;
    }

    public List<String> names() {
        return names;
    }

    public boolean contains(String name) {
        return Collections.binarySearch(names, name.toLowerCase(Locale.ROOT), Names.NATURAL) >= 0;
    }

    /** Sorting is the cost, so each name goes in once, and in the runs that its set already has. */
    public static HostSet union(List<HostSet> sets) {
        Set<String> names = new LinkedHashSet<>();
        sets.stream().sorted(Comparator.comparingInt(HostSet::size).reversed()).forEach(set -> names.addAll(set.names));
        return new HostSet(names.stream().sorted(Names.NATURAL).toList());
    }

    public HostSet with(HostSet others) {
        return union(List.of(this, others));
    }

    public HostSet without(HostSet others) {
        Set<String> gone = new HashSet<>(others.names);
        return where(name -> !gone.contains(name));
    }

    public HostSet where(Predicate<String> kept) {
        return new HostSet(names.stream().filter(kept).toList());
    }

    public int size() {
        return names.size();
    }

    public boolean isEmpty() {
        return names.isEmpty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof HostSet set && names.equals(set.names);
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            hash = names.hashCode();
        }
        return hash;
    }

    @Override
    public String toString() {
        return String.join(",", names);
    }
}
