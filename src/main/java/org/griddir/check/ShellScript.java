package org.griddir.check;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.model.Origin;
import org.griddir.model.Variable;

/** What can be told of a bash script without running it. It finds only faults that are certain. */
final class ShellScript {
    private static final Pattern PLAIN_ASSIGNMENT = Pattern.compile(
            "(?m)^(?:export +)?([A-Za-z_]\\w*)=(?:\"([^\"`\\\\(\n]*)\"|'([^'$\n]*)'|([^\\s\"'`\\\\(;&|<>]*)) *(?: #.*)?$");
    private static final Pattern SPACED_ASSIGNMENT = Pattern.compile("(?:export +)?[A-Z_][A-Z0-9_]* += ");
    private static final Pattern HERE_DOCUMENT = Pattern.compile("<<-? *[\"'\\\\]?([A-Za-z_]\\w*)[\"']?");
    private static final Pattern WORD = Pattern.compile("[a-z]+(?=[\\s;&|)<>`]|$)");
    private static final Map<String, String> BLOCK_ENDS =
            Map.of("if", "fi", "case", "esac", "for", "done", "select", "done", "while", "done", "until", "done");
    private static final Set<String> BEFORE_A_COMMAND = Set.of("if", "then", "elif", "else", "while", "until", "do");

    /** A quote, substitution or block that has begun, and what ends it. */
    private record Opening(String text, String end, int position) {}

    private final String script;
    private final Deque<Opening> open = new ArrayDeque<>();
    private final List<String> hereDocumentEnds = new ArrayList<>();
    private int position;
    private boolean atCommand = true;
    private Optional<String> fault = Optional.empty();

    ShellScript(String script) {
        this.script = script;
    }

    /** Those that stand alone at the start of a line, and whose value holds nothing but text and variables. */
    List<Variable> assignments(Origin origin) {
        List<Variable> variables = new ArrayList<>();
        Matcher assignment = PLAIN_ASSIGNMENT.matcher(script);
        while (assignment.find()) {
            String value = Stream.of(assignment.group(2), assignment.group(3), assignment.group(4))
                    .filter(Objects::nonNull)
                    .collect(joining());
            // Such as ${NAME:-default}, which only the shell can fill in.
            if (!value.replaceAll("\\$\\w+|\\$\\{\\w+}", "").contains("$")) {
                variables.add(new Variable(assignment.group(1), value, origin));
            }
        }
        return variables;
    }

    /** Sentences that follow the file's name. */
    Optional<String> fault() {
        if (script.contains("\r\n")) {
            return Optional.of(
                    "has Windows line ends, which the shell takes for part of each value. Save it with Unix ones.");
        }
        while (position < script.length() && fault.isEmpty()) {
            readNext();
        }
        if (fault.isEmpty() && !open.isEmpty()) {
            fail(
                    open.element().position(),
                    "a " + open.element().text() + " that never ends, so the shell gives up there");
        }
        return fault;
    }

    private void readNext() {
        String end = open.isEmpty() ? "" : open.element().end();
        char letter = script.charAt(position);
        if (letter == '\\') {
            position += 2;
        } else if (end.length() == 1 && end.charAt(0) == letter) {
            position++;
            // In a case, a command follows the pattern's bracket.
            atCommand = open.pop().text().equals("(");
        } else if (script.startsWith("$(", position)) {
            begin("$(", ")");
        } else if (script.startsWith("${", position)) {
            begin("${", "}");
        } else if (letter == '`' || letter == '"') {
            begin(String.valueOf(letter), String.valueOf(letter));
        } else if (end.equals("\"") || (end.equals("}") && letter != '\'')) {
            position++;
        } else if (letter == '\'') {
            skipSingleQuotes();
        } else {
            readUnquoted(letter);
        }
    }

    private void readUnquoted(char letter) {
        boolean startsWord = position == 0 || " \t\n;&|()`".indexOf(script.charAt(position - 1)) >= 0;
        if (letter == '#' && startsWord) {
            position = endOfLine();
        } else if (letter == '\n') {
            position++;
            skipHereDocuments();
            atCommand = true;
        } else if (letter == '(') {
            begin("(", ")");
        } else if (script.startsWith("<<<", position)) {
            position += 3;
        } else if (letter == '<' && matchHere(HERE_DOCUMENT).isPresent() && !isInArithmetic()) {
            MatchResult start = matchHere(HERE_DOCUMENT).orElseThrow();
            hereDocumentEnds.add(start.group(1));
            position = start.end();
        } else if (atCommand && startsWord && matchHere(WORD).isPresent()) {
            readFirstWord(matchHere(WORD).orElseThrow().group());
        } else if (atCommand
                && (position == 0 || script.charAt(position - 1) == '\n')
                && open.isEmpty()
                && matchHere(SPACED_ASSIGNMENT).isPresent()) {
            fail(position, "spaces around =, so the variable is not set");
        } else {
            atCommand =
                    ";&|){!".indexOf(letter) >= 0 || (atCommand && (letter == '}' || Character.isWhitespace(letter)));
            position++;
        }
    }

    private void readFirstWord(String word) {
        boolean isPattern = !open.isEmpty()
                && open.element().end().equals("esac")
                && script.startsWith(")", position + word.length());
        if (BLOCK_ENDS.containsKey(word) && !isPattern) {
            open.push(new Opening(word, BLOCK_ENDS.get(word), position));
        } else if (!open.isEmpty() && open.element().end().equals(word)) {
            open.pop();
        } else if (word.equals("export")
                && open.isEmpty()
                && matchHere(SPACED_ASSIGNMENT).isPresent()) {
            fail(position, "spaces around =, so the variable is not set");
        } else if (BLOCK_ENDS.containsValue(word) && open.isEmpty()) {
            fail(position, "a " + word + " that ends nothing, so the shell gives up there");
        }
        position += word.length();
        atCommand = BEFORE_A_COMMAND.contains(word) || BLOCK_ENDS.containsValue(word);
    }

    private void begin(String text, String end) {
        open.push(new Opening(text, end, position));
        position += text.length();
        atCommand = end.equals(")") || end.equals("`");
    }

    private void skipSingleQuotes() {
        // Inside "${NAME:-it's}" the quote is a letter.
        if (open.stream().limit(2).anyMatch(opening -> opening.text().equals("\""))
                && open.element().end().equals("}")) {
            position++;
            return;
        }
        boolean hasEscapes = position > 0 && script.charAt(position - 1) == '$';
        int start = position++;
        while (position < script.length() && script.charAt(position) != '\'') {
            position += hasEscapes && script.charAt(position) == '\\' ? 2 : 1;
        }
        if (position++ >= script.length()) {
            fail(start, "a ' that never ends, so the shell gives up there");
        }
        atCommand = false;
    }

    private void skipHereDocuments() {
        for (String end : hereDocumentEnds) {
            String line = "";
            while (position < script.length() && !line.strip().equals(end)) {
                line = script.substring(position, endOfLine());
                position += line.length() + 1;
            }
        }
        hereDocumentEnds.clear();
    }

    private boolean isInArithmetic() {
        return !open.isEmpty()
                && open.element().text().equals("(")
                && script.startsWith("((", open.element().position() - 1);
    }

    private Optional<MatchResult> matchHere(Pattern pattern) {
        Matcher matcher = pattern.matcher(script).region(position, script.length());
        return matcher.lookingAt() ? Optional.of(matcher.toMatchResult()) : Optional.empty();
    }

    private int endOfLine() {
        int end = script.indexOf('\n', position);
        return end < 0 ? script.length() : end;
    }

    private void fail(int at, String what) {
        long line =
                script.substring(0, at).chars().filter(letter -> letter == '\n').count() + 1;
        fault = Optional.of("has, in its line " + line + ", " + what + ". Correct that line.");
    }
}
