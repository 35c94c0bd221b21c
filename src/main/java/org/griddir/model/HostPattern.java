package org.griddir.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One host name with any number of ranges in it, such as {@code r[1-2]n[1,5-8]}. */
final class HostPattern {
    private static final int LONGEST_NAME = 253;
    private static final int BYTES_PER_STRING = 32;
    private static final Pattern RANGE = Pattern.compile("(\\d{1,18})(?: *- *(\\d{1,18})(?: */ *(\\d{1,18}))?)?");

    private record Range(long first, long last, long step, int width) {
        long count() {
            return (last - first) / step + 1;
        }

        String at(long index) {
            String digits = Long.toString(first + index * step);
            return "0".repeat(Math.max(0, width - digits.length())) + digits;
        }
    }

    private final String text;
    /** The text before, between and after the brackets. */
    private final List<String> literals = new ArrayList<>();

    private final List<List<Range>> brackets = new ArrayList<>();

    HostPattern(String text) {
        this.text = text;
        int start = 0;
        for (int open = text.indexOf('['); open >= 0; open = text.indexOf('[', start)) {
            int close = text.indexOf(']', open);
            if (close < 0) {
                throw invalid("has a [ that no ] closes");
            }
            if (open == start && start > 0) {
                throw invalid("has two ranges side by side; put a letter or a hyphen between them");
            }
            literals.add(text.substring(start, open));
            brackets.add(Stream.of(text.substring(open + 1, close).split(",", -1))
                    .map(this::range)
                    .toList());
            start = close + 1;
        }
        literals.add(text.substring(start));
        requireHostName(String.join("0", literals));
        literals.replaceAll(literal -> literal.toLowerCase(Locale.ROOT));
    }

    /** As a double, which cannot overflow into a small number. */
    double count() {
        double count = 1;
        for (List<Range> ranges : brackets) {
            count *= ranges.stream().mapToDouble(Range::count).sum();
        }
        return count;
    }

    /** About what one copy of its names takes in memory. */
    double bytes() {
        long length = String.join("", literals).length();
        for (List<Range> ranges : brackets) {
            length += ranges.stream()
                    .mapToInt(range -> range.at(range.count() - 1).length())
                    .max()
                    .orElse(0);
        }
        return count() * (BYTES_PER_STRING + Math.min(length, LONGEST_NAME));
    }

    List<String> names() {
        List<String> names = new ArrayList<>();
        addNames(literals.get(0), 0, names);
        return names;
    }

    private void addNames(String start, int bracket, List<String> names) {
        if (start.length() > LONGEST_NAME) {
            requireHostName(start);
        }
        if (bracket == brackets.size()) {
            names.add(start);
            return;
        }
        for (Range range : brackets.get(bracket)) {
            for (long index = 0; index < range.count(); index++) {
                addNames(start + range.at(index) + literals.get(bracket + 1), bracket + 1, names);
            }
        }
    }

    private Range range(String typed) {
        Matcher range = RANGE.matcher(typed.strip());
        if (!range.matches()) {
            throw invalid("has " + Quotes.of(typed) + " in brackets, where only numbers and ranges can stand, as in"
                    + " [1,5-8] or [2-8/2]");
        }
        String first = range.group(1);
        String last = Objects.requireNonNullElse(range.group(2), first);
        long step = Long.parseLong(Objects.requireNonNullElse(range.group(3), "1"));
        if ((isPadded(first) || isPadded(last)) && first.length() != last.length()) {
            throw invalid("has a leading zero, which fixes the width, so " + first + " and " + last
                    + " need the same number of digits");
        }
        if (Long.parseLong(first) > Long.parseLong(last)) {
            throw invalid("counts down; write " + last + "-" + first);
        }
        if (step == 0) {
            throw invalid("has a step of 0; the least is 1");
        }
        return new Range(Long.parseLong(first), Long.parseLong(last), step, first.length());
    }

    static boolean isPadded(String digits) {
        return digits.length() > 1 && digits.charAt(0) == '0';
    }

    private void requireHostName(String name) {
        if (!HostSet.isPlainName(name)) {
            throw invalid("is no host name, which has at most 253 letters, digits, dots and hyphens. Put commas between"
                    + " hosts, and write a range as node[01-20]");
        }
    }

    private Failure invalid(String reason) {
        return Failure.wrong(Quotes.of(text) + " " + reason);
    }
}
