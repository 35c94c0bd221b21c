package org.griddir.confdir;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.griddir.model.GridVersion;

/**
 * The comments at the top of a saved grid.
 *
 * @param names for a host, the name under which it is listed and then its other names; for a client, none
 * @param version empty for a grid that came from files
 */
record SavedGridHeader(String grid, List<String> names, Optional<GridVersion> version) {
    private static final String NAMES = "# names: ";
    private static final String SOURCE = "# source 1: ";

    /** Empty for a copy that has no source line, as the first release wrote them. */
    static Optional<SavedGridHeader> parse(String text) throws IOException {
        List<String> words = wordsAfter(SOURCE, text);
        if (words.isEmpty()) {
            return Optional.empty();
        }
        try {
            Map<String, String> fields = new LinkedHashMap<>();
            for (String word : words) {
                String[] pair = word.split("=", 2);
                fields.put(pair[0], pair.length == 2 ? URLDecoder.decode(pair[1], UTF_8) : "");
            }
            return Optional.of(new SavedGridHeader(fields.getOrDefault("grid", ""), namesIn(text), versionIn(fields)));
        } catch (IllegalArgumentException | DateTimeException e) {
            throw new IOException("its source line is damaged", e);
        }
    }

    static List<String> namesIn(String text) {
        return wordsAfter(NAMES, text);
    }

    boolean isOf(String otherGrid) {
        return grid.equalsIgnoreCase(otherGrid);
    }

    long revision() {
        return version.map(GridVersion::revision).orElse(0L);
    }

    boolean isOlderThan(SavedGridHeader other) {
        return isOf(other.grid)
                && version.isPresent()
                && other.version.isPresent()
                && version.get().isOlderThan(other.version.get());
    }

    String text() {
        StringJoiner source = new StringJoiner(" ", SOURCE, "\n");
        source.add("grid=" + URLEncoder.encode(grid, UTF_8));
        if (version.isPresent()) {
            GridVersion known = version.get();
            source.add("revision=" + known.revision());
            known.entryId().ifPresent(id -> source.add("entry=" + URLEncoder.encode(id, UTF_8)));
            known.created().ifPresent(time -> source.add("created=" + time));
            known.stored().ifPresent(time -> source.add("stored=" + time));
            known.changed().ifPresent(time -> source.add("changed=" + time));
            known.undatedBy().ifPresent(server -> source.add("server=" + URLEncoder.encode(server, UTF_8)));
            if (known.estimated()) {
                source.add("estimated");
            }
        }
        return (names.isEmpty() ? "" : NAMES + String.join(" ", names) + "\n") + source;
    }

    private static Optional<GridVersion> versionIn(Map<String, String> fields) {
        String revision = fields.get("revision");
        if (revision == null) {
            return Optional.empty();
        }
        return Optional.of(new GridVersion(
                Long.parseLong(revision),
                Optional.ofNullable(fields.get("entry")),
                Optional.ofNullable(fields.get("created")).map(Instant::parse),
                Optional.ofNullable(fields.get("stored")).map(Instant::parse),
                Optional.ofNullable(fields.get("changed")).map(Instant::parse),
                Optional.ofNullable(fields.get("server")),
                fields.containsKey("estimated")));
    }

    private static List<String> wordsAfter(String start, String text) {
        for (String line : text.lines().limit(3).toList()) {
            if (line.startsWith(start)) {
                return List.of(line.substring(start.length()).split(" "));
            }
        }
        return List.of();
    }
}
