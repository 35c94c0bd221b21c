package org.griddir.report;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Colour for a terminal, or none. */
public record Style(boolean coloured) {
    public static final Style PLAIN = new Style(false);

    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    /** The text on one line, with control characters spelt out, so that a stored value cannot steer the terminal. */
    public static String printable(String text) {
        return CONTROL.matcher(text)
                .replaceAll(control -> Matcher.quoteReplacement(
                        switch (control.group()) {
                            case "\n" -> "\\n";
                            case "\r" -> "\\r";
                            case "\t" -> "\\t";
                            default ->
                                "\\x"
                                        + HexFormat.of().toHexDigits((byte)
                                                control.group().charAt(0));
                        }));
    }

    public String bold(String text) {
        return paint(1, text);
    }

    public String faint(String text) {
        return paint(2, text);
    }

    public String red(String text) {
        return paint(31, text);
    }

    public String green(String text) {
        return paint(32, text);
    }

    public String yellow(String text) {
        return paint(33, text);
    }

    private String paint(int code, String text) {
        return coloured ? "\u001b[" + code + "m" + text + "\u001b[0m" : text;
    }
}
