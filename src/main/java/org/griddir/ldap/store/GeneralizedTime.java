package org.griddir.ldap.store;

import com.unboundid.ldap.sdk.Entry;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Optional;

/** LDAP's form of a time. The SDK reads it through the user's locale, whose calendar need not be the Gregorian one. */
public final class GeneralizedTime {
    private static final DateTimeFormatter ANY_FORM = new DateTimeFormatterBuilder()
            .appendValue(ChronoField.YEAR, 4)
            .appendPattern("MMddHH[mm[ss]]")
            .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
            .appendPattern("X")
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private GeneralizedTime() {}

    /** To the millisecond, as saved copies have it. Empty if the attribute is missing or holds no time. */
    public static Optional<Instant> of(Entry entry, String attribute) {
        String value = entry.getAttributeValue(attribute);
        if (value == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(ANY_FORM.parse(value, Instant::from).truncatedTo(ChronoUnit.MILLIS));
        } catch (DateTimeParseException notATime) {
            return Optional.empty();
        }
    }

    /** Active Directory demands the fraction. */
    static String format(Instant time) {
        return DateTimeFormatter.ofPattern("uuuuMMddHHmmss'.0Z'").format(time.atOffset(ZoneOffset.UTC));
    }
}
