package org.griddir.secret;

import java.util.BitSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the values that a text gives to suspect names. It knows no file format, only the ways in which formats join a
 * name to a value, so it also reads comments, logs, and one format inside another.
 */
final class SecretAssignments {
    /** After a name: its closing quote, the sign, and the line break of a YAML block or a continued line. */
    private static final Pattern SIGN = Pattern.compile("(?<quote>\\\\?[\"']]?)?(?<before>[ \\t]*+)"
            + "(?<sign>=>|:=|:-|=(?!=)|:(?![:?+]))(?:[ \\t]*+(?:[|>][-+]?|\\\\)\\r?\\n\\s*+|[ \\t]*+\\r?\\n[ \\t]++(?=[^\\s:=#<-][^\\s:=]*+\\s*?(?:\\n|$))"
            + "|(?<after>[ \\t]*+))");

    private static final Pattern SPACES =
            Pattern.compile("[\"']?,?[ \\t]++(?:(?:is|was)[ \\t]++|\\\\\\r?\\n\\s*+)?(?![-=:])");

    /** In an unquoted value: the next assignment of a list or a query, an XML end tag, or an enclosing quote. */
    private static final Pattern END_OF_WORD =
            Pattern.compile("\\s|[;&,](?:amp;)?[\\w.-]{1,80}+=|</|[\"'](?![\\w!@#%^*])|[;,](?=\\s|$)");

    /** A reference, a placeholder or a call in a script, any of which may hold spaces and quotes. */
    private static final Pattern EXPRESSION =
            Pattern.compile("\\$\\(|`|\\{\\{|<%|\\{(?![^\\s\"':=}]++})|\\[[\\s\\]{]|<[\\w .-]++>|\\$\\{\\w++:?\\?"
                    + "|[a-z_][a-zA-Z_.]*+[(\\[](?:[\"']|[\\w., ]*+[)\\]](?!\\w))");

    /** After a JSON field called "value": its text, and the field that names it. */
    private static final Pattern LATER_LABEL =
            Pattern.compile("\"\\s*+:\\s*+\"(?:[^\"\\\\]|\\\\.)*+\"\\s*+,\\s*+\"(?:name|key)\"\\s*+:\\s*+\"([^\"]++)");

    private static final Pattern REST_IS_EMPTY = Pattern.compile("[\"']?[;,]?[ \\t]*+(?:[\\r\\n#}]|\\w++: |$)");
    private static final Pattern OTHER_NAME =
            Pattern.compile("[A-Z0-9]++(?:_[A-Z0-9]++)++|[a-z0-9]++(?:\\.[a-z0-9-]++){2,}+");

    /** What the commented examples in Hadoop's and Ambari's own templates have. */
    private static final Set<String> EXAMPLES = Set.of("password", "changeit", "secret", "mapred");

    /** These may come before the name that starts a line. */
    private static final Set<String> COMMANDS = Set.of("setenv", "set", "-");

    private final String text;
    private final BitSet secret;
    private final boolean isJaas;
    private final boolean isXml;

    private boolean startsLine = true;
    private boolean inComment;

    /** Of the last field called "name" or "key", which lends it to the field called "value" that follows. */
    private Suspicion ofLabel = Suspicion.NONE;

    private SecretAssignments(String text, BitSet secret) {
        this.text = text;
        this.secret = secret;
        this.isXml = text.contains("</");
        this.isJaas = text.contains("LoginModule");
    }

    static void mark(String text, BitSet secret) {
        new SecretAssignments(text, secret).scan();
    }

    private void scan() {
        int index = 0;
        while (index < text.length()) {
            char c = text.charAt(index);
            if (isNamePart(c)) {
                int end = index;
                while (end < text.length() && isNamePart(text.charAt(end))) {
                    end++;
                }
                String word = text.substring(index, end);
                index = afterName(word, index, end);
                startsLine = startsLine && COMMANDS.contains(word);
                continue;
            }
            if (c == '\n' || c == '\r') {
                startsLine = true;
                inComment = false;
            } else if (startsLine && "#;!/".indexOf(c) >= 0) {
                inComment = true;
            }
            index++;
        }
    }

    /** Returns where to go on. */
    private int afterName(String name, int start, int end) {
        char previous = start == 0 ? ' ' : text.charAt(start - 1);
        if (name.equals("name") || name.equals("key")) {
            readLabel(end);
        }
        Suspicion suspicion = suspicionOf(name, end);
        if (suspicion == Suspicion.NONE || previous == '$' || name.endsWith(".")) {
            return end;
        }
        boolean isInPath = previous == '/' && !(startsLine && inComment);
        Matcher sign = at(SIGN, end);
        if (sign.lookingAt()) {
            if ((isInPath || previous == ':') && !sign.group("sign").equals("=")) {
                return end;
            }
            return afterSign(name, suspicion, sign, previous == '{' && start > 1 && text.charAt(start - 2) == '$');
        }
        Matcher spaces = at(SPACES, end);
        if (isInPath || !spaces.lookingAt() || (spaces.group().contains(",") && !name.startsWith("-"))) {
            return end;
        }
        return afterSpaces(name, suspicion, spaces.end());
    }

    private Suspicion suspicionOf(String name, int end) {
        if (name.equals("value")) {
            Suspicion lent = ofLabel;
            ofLabel = Suspicion.NONE;
            Matcher laterLabel = at(LATER_LABEL, end);
            return lent == Suspicion.NONE && laterLabel.lookingAt() ? SecretNames.of(laterLabel.group(1)) : lent;
        }
        // ZooKeeper and Kafka list their users' passwords so.
        return isJaas && name.startsWith("user_") ? Suspicion.CERTAIN : SecretNames.of(name);
    }

    private void readLabel(int end) {
        Matcher sign = at(SIGN, end);
        ofLabel = sign.lookingAt() ? SecretNames.of(valueAt(sign.end()).text()) : Suspicion.NONE;
    }

    private int afterSign(String name, Suspicion ofName, Matcher sign, boolean isDefault) {
        ValueSpan value = valueAt(sign.end());
        boolean isColon = sign.group("sign").equals(":");
        boolean hasSpace = sign.group("after") != null && !sign.group("after").isEmpty();
        if (isDefault) {
            int close = value.text().indexOf('}');
            value = close < 0
                    ? value
                    : new ValueSpan(value.start(), value.text().substring(0, close), value.quote());
        }
        if (!value.isQuoted() && passesVariable(name, sign.start() - name.length(), value)) {
            return sign.end();
        }
        Suspicion suspicion = ofName;
        if (!value.isQuoted()) {
            // In "A_PASSWORD= command" the value is empty, and after a colon may come a sentence or a port.
            boolean isDetached = !isColon && hasSpace && sign.group("before").isEmpty() && !endsLine(value);
            boolean isSentence = isColon
                    && sign.group("quote") == null
                    && !isCompound(name)
                    && (!endsLine(value) || (inComment && !startsLine));
            if (isDetached && (value.text().startsWith("-") || value.text().contains("="))) {
                return sign.end();
            }
            if (isDetached || isSentence) {
                suspicion = suspicion.atMost(Suspicion.IF_PASSWORD_LIKE);
                if (isSentence && startsLine && !inComment && hasSpace && !name.matches("[A-Z].*")) {
                    suspicion = ofName;
                }
            } else if (isColon && !hasSpace && sign.group("quote") == null) {
                suspicion = suspicion.atMost(Suspicion.UNLESS_ORDINARY);
            }
        }
        return judge(suspicion, value, startsLine && hasSpace);
    }

    /** As in Python's <code>self.token = token</code> and <code>connect(token=token)</code>. */
    private boolean passesVariable(String name, int nameStart, ValueSpan value) {
        boolean isArgument = text.startsWith("(", nameStart - 1) || text.startsWith(", ", nameStart - 2);
        boolean isSameName = value.text().equals(name) || value.text().startsWith(name + ")");
        return name.equals("self." + value.text()) || (isArgument && isSameName);
    }

    private int afterSpaces(String name, Suspicion ofName, int start) {
        ValueSpan value = valueAt(start);
        if (at(OTHER_NAME, start).region(value.start(), value.end()).matches()) {
            return start;
        }
        boolean mayBeProse = inComment || isXml || ofName != Suspicion.CERTAIN || !name.matches("[a-z]+");
        boolean isOption = name.startsWith("-") && (!inComment || endsLine(value));
        boolean isSetting = startsLine && endsLine(value) && (isCompound(name) || !mayBeProse);
        if (isOption || isSetting) {
            return judge(ofName, value, false);
        }
        boolean isSentence = ofName == Suspicion.CERTAIN
                && !name.equals("passwd")
                && !value.text().contains("=")
                && !value.text().startsWith("(");
        return isSentence ? judge(Suspicion.IF_PASSWORD_LIKE, value, false) : start;
    }

    private int judge(Suspicion suspicion, ValueSpan value, boolean takesLine) {
        boolean isExpression =
                !value.isQuoted() && at(EXPRESSION, value.start()).lookingAt();
        if (isExpression || (inComment && EXAMPLES.contains(value.text())) || !suspicion.isConfirmedBy(value.text())) {
            return value.start();
        }
        int end = value.end();
        boolean wasCut = value.text().length() == Suspicion.JUDGED_LENGTH;
        if (wasCut || (takesLine && !value.isQuoted())) {
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
                end++;
            }
        }
        secret.set(value.start(), end);
        return end;
    }

    private record ValueSpan(int start, String text, String quote) {
        int end() {
            return start + text.length();
        }

        boolean isQuoted() {
            return !quote.isEmpty();
        }
    }

    private ValueSpan valueAt(int index) {
        String quote = quoteAt(index);
        int start = index + quote.length();
        String window = text.substring(start, Math.min(text.length(), start + Suspicion.JUDGED_LENGTH));
        if (quote.isEmpty()) {
            Matcher end = END_OF_WORD.matcher(window);
            return new ValueSpan(start, end.find() ? window.substring(0, end.start()) : window, quote);
        }
        int end = 0;
        while (end < window.length() && !window.startsWith(quote, end) && window.charAt(end) != '\n') {
            end += window.charAt(end) == '\\' ? 2 : 1;
        }
        // A quote that is followed by a space and never closed is itself the end of a prompt, as in "Password: ".
        boolean isPrompt = window.startsWith(" ") && !window.startsWith(quote, end);
        return new ValueSpan(start, isPrompt ? "" : window.substring(0, Math.min(end, window.length())), quote);
    }

    private String quoteAt(int index) {
        for (String quote : new String[] {"\"\"\"", "\"", "'", "\\\"", "&quot;", "[\""}) {
            if (text.startsWith(quote, index)) {
                return quote;
            }
        }
        return "";
    }

    private boolean endsLine(ValueSpan value) {
        return at(REST_IS_EMPTY, value.end()).lookingAt();
    }

    private Matcher at(Pattern pattern, int index) {
        return pattern.matcher(text).region(index, Math.min(text.length(), index + Suspicion.JUDGED_LENGTH));
    }

    private static boolean isCompound(String name) {
        return name.contains(".") || name.contains("_");
    }

    private static boolean isNamePart(char c) {
        return Character.isLetterOrDigit(c) || c == '.' || c == '_' || c == '-';
    }
}
