package org.griddir.model;

import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Host names, lower-cased, each once, in natural order. */
public final class HostSet {
    public static final HostSet EMPTY = new HostSet(List.of());

    private static final Pattern PLAIN_NAME = Pattern.compile("[A-Za-z0-9_:][A-Za-z0-9_:.-]{0,252}");

    private final List<String> names;

    private HostSet(List<String> names) {
        this.names = names;
    }

    public static HostSet of(Collection<String> names) {
        return new HostSet(names.stream()
                .map(name -> name.toLowerCase(Locale.ROOT))
                .sorted(Names.NATURAL)
                .distinct()
                .toList());
    }

    /** Whether the text holds only what a DNS name or an IP address can, and so means nothing to a shell. */
    public static boolean isPlainName(String name) {
        return PLAIN_NAME.matcher(name).matches();
    }

    public List<String> names() {
        return names;
    }

    public boolean contains(String name) {
        return Collections.binarySearch(names, name.toLowerCase(Locale.ROOT), Names.NATURAL) >= 0;
    }

    public HostSet with(HostSet others) {
        return of(Stream.concat(names.stream(), others.names.stream()).toList());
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
        return names.hashCode();
    }

    @Override
    public String toString() {
        return String.join(",", names);
    }
}
