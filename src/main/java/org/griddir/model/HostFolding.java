package org.griddir.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds the ranges in host names. */
final class HostFolding {
    private static final Pattern NUMBER = Pattern.compile("(?<!\\d)\\d{1,18}(?!\\d)");

    private HostFolding() {}

    static List<String> patterns(List<String> names) {
        List<String> patterns = new ArrayList<>();
        Map<List<String>, List<List<String>>> numbersByLiterals = new LinkedHashMap<>();
        for (String name : names) {
            List<String> literals = List.of(name);
            List<String> numbers = List.of();
            if (HostSet.isPlainName(name)) {
                literals = List.of(NUMBER.split(name, -1));
                numbers = NUMBER.matcher(name).results().map(MatchResult::group).toList();
            }
            numbersByLiterals
                    .computeIfAbsent(literals, key -> new ArrayList<>())
                    .add(numbers);
        }
        for (Map.Entry<List<String>, List<List<String>>> shape : numbersByLiterals.entrySet()) {
            List<String> literals = shape.getKey();
            List<List<String>> rows = shape.getValue();
            for (int column = literals.size() - 2; column >= 0; column--) {
                rows = merge(rows, column);
            }
            for (List<String> row : rows) {
                patterns.add(interleave(literals, row));
            }
        }
        return patterns;
    }

    /** Rows that differ only in the column become one row, with ranges there. */
    private static List<List<String>> merge(List<List<String>> rows, int column) {
        Map<List<String>, List<String>> numbersByRest = new LinkedHashMap<>();
        for (List<String> row : rows) {
            numbersByRest
                    .computeIfAbsent(with(row, column, ""), rest -> new ArrayList<>())
                    .add(row.get(column));
        }
        List<List<String>> merged = new ArrayList<>();
        numbersByRest.forEach((rest, numbers) -> merged.add(with(rest, column, ranges(numbers))));
        return merged;
    }

    private static String ranges(List<String> numbers) {
        if (numbers.size() == 1) {
            return numbers.get(0);
        }
        numbers.sort(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
        List<String> ranges = new ArrayList<>();
        int start = 0;
        for (int end = 0; end < numbers.size(); end++) {
            if (end + 1 == numbers.size() || !continues(numbers.get(start), numbers.get(end), numbers.get(end + 1))) {
                ranges.add(start == end ? numbers.get(end) : numbers.get(start) + "-" + numbers.get(end));
                start = end + 1;
            }
        }
        return "[" + String.join(",", ranges) + "]";
    }

    private static boolean continues(String first, String last, String next) {
        return Long.parseLong(next) == Long.parseLong(last) + 1
                && (HostPattern.isPadded(first) ? next.length() == first.length() : !HostPattern.isPadded(next));
    }

    private static List<String> with(List<String> row, int column, String value) {
        List<String> changed = new ArrayList<>(row);
        changed.set(column, value);
        return changed;
    }

    private static String interleave(List<String> literals, List<String> numbers) {
        StringBuilder pattern = new StringBuilder(literals.get(0));
        for (int index = 0; index < numbers.size(); index++) {
            pattern.append(numbers.get(index)).append(literals.get(index + 1));
        }
        return pattern.toString();
    }
}
