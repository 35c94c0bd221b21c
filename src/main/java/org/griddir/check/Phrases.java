package org.griddir.check;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import org.griddir.model.Quotes;

/** The small pieces that findings are worded with. */
final class Phrases {
    private static final int MOST_ITEMS = 5;

    private Phrases() {}

    static String quotedIfNeeded(String text) {
        return text.matches("\\p{Graph}{1,200}") ? text : Quotes.of(text);
    }

    /** The first few items, and how many follow. */
    static String some(Collection<String> items) {
        return items.stream().limit(MOST_ITEMS).collect(joining(", "))
                + (items.size() > MOST_ITEMS ? " and " + (items.size() - MOST_ITEMS) + " more" : "");
    }

    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    static String number(double number) {
        return BigDecimal.valueOf(number)
                .setScale(3, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
