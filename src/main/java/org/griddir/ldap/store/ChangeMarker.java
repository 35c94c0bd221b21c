package org.griddir.ldap.store;

import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The value of {@code hadoopChangeMarker}: who is changing a grid, and since when. Any text counts as a marker. */
public record ChangeMarker(String text) {
    private static final Pattern FORM = Pattern.compile("(.+) since (\\S+) \\(format 1, run [0-9a-f-]+\\)");

    public static ChangeMarker startedBy(String author, Instant now) {
        return new ChangeMarker(author + " since " + now.truncatedTo(ChronoUnit.SECONDS) + " (format 1, run "
                + UUID.randomUUID() + ")");
    }

    public String author() {
        Matcher form = FORM.matcher(text);
        String author = form.matches() ? form.group(1) : text;
        return author.replaceAll("\\p{Cc}", "?");
    }

    public Optional<Instant> since() {
        Matcher form = FORM.matcher(text);
        if (!form.matches()) {
            return Optional.empty();
        }
        try {
            return Optional.of(Instant.parse(form.group(2)));
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }

    /** Such as {@code an unfinished change by ann@desk since 2026-03-01T09:30:00Z}. */
    public String describe() {
        String description = "an unfinished change by " + author();
        Optional<Instant> since = since();
        return since.isPresent() ? description + " since " + since.get() : description;
    }
}
