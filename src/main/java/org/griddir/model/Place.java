package org.griddir.model;

/** Where something was written: a file and its line, or (with line 0) a whole file or a DN. */
public record Place(String source, int line) implements Comparable<Place> {
    public static Place of(String source) {
        return new Place(source, 0);
    }

    @Override
    public int compareTo(Place other) {
        int bySource = source.compareTo(other.source);
        return bySource != 0 ? bySource : Integer.compare(line, other.line);
    }

    @Override
    public String toString() {
        return line == 0 ? source : source + ":" + line;
    }
}
