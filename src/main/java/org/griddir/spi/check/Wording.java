package org.griddir.spi.check;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;

/** The small pieces that findings are worded with. */
public final class Wording {
    private static final int MOST_ITEMS = 5;

    private Wording() {}

    /** The first few items, and how many follow. */
    public static String some(Collection<String> items) {
        String first = items.stream().limit(MOST_ITEMS).collect(joining(", "));
        return items.size() > MOST_ITEMS ? first + " and " + (items.size() - MOST_ITEMS) + " more" : first;
    }

    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    public static String number(double number) {
        return BigDecimal.valueOf(number)
                .setScale(3, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
