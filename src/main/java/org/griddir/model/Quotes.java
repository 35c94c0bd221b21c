package org.griddir.model;

/** A user's text inside a message. */
public final class Quotes {
    private static final int LONGEST = 100;

    private Quotes() {}

    /** In quotes, cut short if it is long, and with what is invisible or could steer a terminal spelt out. */
    public static String of(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int letter : text.codePoints().limit(LONGEST).toArray()) {
            if (isVisible(letter)) {
                quoted.appendCodePoint(letter);
            } else {
                quoted.append("<U+%04X>".formatted(letter));
            }
        }
        if (text.codePointCount(0, text.length()) > LONGEST) {
            quoted.append("...");
        }
        return quoted.append('"').toString();
    }

    /** A short word as it is, and anything else in quotes. */
    public static String ifNeeded(String text) {
        return text.matches("\\p{Graph}{1,200}") ? text : of(text);
    }

    private static boolean isVisible(int letter) {
        int type = Character.getType(letter);
        return letter == ' '
                || !(type == Character.CONTROL || type == Character.FORMAT || Character.isSpaceChar(letter));
    }
}
