package org.griddir.client;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.hadoop.Clients;

/** A path on a named grid, typed as {@code red:/my/dir}. */
public record GridPath(String grid, String path) {
    private static final Pattern FORM = Pattern.compile("(?s)([\\p{L}\\p{N}_][\\p{L}\\p{N}_.-]*):(/(?!/).*)");

    /** Empty for every other word: a plain path, a URI, an option. */
    public static Optional<GridPath> parse(String word) {
        Matcher form = FORM.matcher(word);
        return form.matches() && !Clients.SCHEMES.contains(form.group(1))
                ? Optional.of(new GridPath(form.group(1), form.group(2)))
                : Optional.empty();
    }

    /** The grids that the words name, in order. */
    static List<String> gridsIn(List<String> words) {
        return words.stream()
                .flatMap(word -> parse(word).stream())
                .map(GridPath::grid)
                .distinct()
                .toList();
    }
}
