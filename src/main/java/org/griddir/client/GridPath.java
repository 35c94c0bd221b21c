package org.griddir.client;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.hadoop.ClientScripts;

/** A path on a named grid, typed as {@code red:/my/dir}. */
public record GridPath(String grid, String path) {
    private static final Pattern FORM = Pattern.compile("(?s)([\\p{L}\\p{N}_][\\p{L}\\p{N}_.-]*):(/(?!/).*)");

    /** Without an authority, {@code hdfs:/a} is on the default file system too. */
    private static final Pattern FULL_URI = Pattern.compile("(?is)file:.*|[a-z][\\w+.-]*://[^/].*");

    /** Empty for every other word: a plain path, a URI, an option. */
    public static Optional<GridPath> parse(String word) {
        Matcher form = FORM.matcher(word);
        if (!form.matches() || ClientScripts.SCHEMES.contains(form.group(1))) {
            return Optional.empty();
        }
        return Optional.of(new GridPath(form.group(1), form.group(2)));
    }

    /** The first of the paths that names neither a grid nor a file system. */
    static Optional<String> firstPlain(List<String> paths) {
        return paths.stream()
                .filter(path -> parse(path).isEmpty() && !FULL_URI.matcher(path).matches())
                .findFirst();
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
