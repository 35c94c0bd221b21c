package org.griddir.model;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sizes as Hadoop's users write them: {@code 134217728}, {@code 128m}, {@code 10G}, {@code 1.5 GB}; all binary. */
public final class Sizes {
    public static final long MEGABYTE = 1L << 20;

    private static final Pattern SIZE = Pattern.compile("(?i)(\\d{1,19}(?:\\.\\d{1,9})?) ?(?:([kmgtp])(?:i?b)?|b)?");

    private Sizes() {}

    /** The bytes meant; empty if the text is no size, no whole number of bytes, or too large. */
    public static OptionalLong bytes(String text) {
        Matcher size = SIZE.matcher(text.strip());
        if (!size.matches()) {
            return OptionalLong.empty();
        }
        int power = size.group(2) == null ? 0 : "kmgtp".indexOf(size.group(2).toLowerCase(Locale.ROOT)) + 1;
        try {
            return OptionalLong.of(new BigDecimal(size.group(1))
                    .multiply(BigDecimal.valueOf(1L << (10 * power)))
                    .longValueExact());
        } catch (ArithmeticException notWhole) {
            return OptionalLong.empty();
        }
    }
}
