package org.griddir.model;

import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One assignment in hadoop-env.sh. In the value, {@code $NAME} and <code>${NAME}</code> refer to variables. */
public record Variable(String name, String value, Origin origin) {
    /** Linux starts no program with a longer one. */
    public static final int LONGEST_VALUE = 128 * 1024;

    private static final String NAME = "[A-Za-z_][A-Za-z0-9_]*";
    private static final Pattern WHOLE_NAME = Pattern.compile(NAME);
    private static final Pattern REFERENCE = Pattern.compile("\\$(?:(" + NAME + ")|\\{(" + NAME + ")})");

    public Variable {
        if (!isName(name)) {
            throw new IllegalArgumentException("not a variable name: " + name);
        }
    }

    public static boolean isName(String text) {
        return WHOLE_NAME.matcher(text).matches();
    }

    /** The names that the value refers to, in order. */
    public List<String> references() {
        return REFERENCE.matcher(value).results().map(Variable::nameIn).toList();
    }

    /** The value with each stretch of text, and each reference's name, passed through its function. */
    public String rewrite(UnaryOperator<String> text, UnaryOperator<String> reference) {
        StringBuilder result = new StringBuilder();
        Matcher matcher = REFERENCE.matcher(value);
        int end = 0;
        while (matcher.find()) {
            result.append(text.apply(value.substring(end, matcher.start()))).append(reference.apply(nameIn(matcher)));
            end = matcher.end();
        }
        return result.append(text.apply(value.substring(end))).toString();
    }

    private static String nameIn(MatchResult reference) {
        return Objects.requireNonNullElse(reference.group(1), reference.group(2));
    }
}
