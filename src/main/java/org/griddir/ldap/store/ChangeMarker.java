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
        return (form.matches() ? form.group(1) : text).replaceAll("\\p{Cc}", "?");
    }

    public Optional<Instant> since() {
        Matcher form = FORM.matcher(text);
        try {
            return form.matches() ? Optional.of(Instant.parse(form.group(2))) : Optional.empty();
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }

    /** Such as {@code an unfinished change by ann@desk since 2026-03-01T09:30:00Z}. */
    public String describe() {
        return "an unfinished change by " + author()
                + since().map(time -> " since " + time).orElse("");
    }
}
