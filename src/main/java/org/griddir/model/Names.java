package org.griddir.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Ordering and matching of names the way people expect. */
public final class Names {
    /** Runs of digits compare as numbers, so {@code node9} comes before {@code node10}. Only equal names tie. */
    public static final Comparator<String> NATURAL = Names::compareNaturally;

    private Names() {}

    /** The sentence {@code  Did you mean "x"?}, with its leading space, or nothing when no name is near. */
    public static String didYouMean(String typed, Collection<String> known) {
        return nearest(typed, known)
                .map(name -> " Did you mean \"" + name + "\"?")
                .orElse("");
    }

    /** The known name of which the typed one is most likely a typo. */
    public static Optional<String> nearest(String typed, Collection<String> known) {
        int allowed = Math.max(1, Math.min(3, (typed.length() + 1) / 3));
        List<String> near = new ArrayList<>();
        for (String name : known) {
            if (Math.abs(name.length() - typed.length()) <= allowed && distance(typed, name) <= allowed) {
                near.add(name);
            }
        }
        return near.stream()
                .min(Comparator.<String>comparingInt(name -> distance(typed, name))
                        .thenComparing(NATURAL));
    }

    /** Edits from one name to the other, ignoring case; swapping two neighbours is one edit. */
    private static int distance(String first, String second) {
        String from = first.toLowerCase(Locale.ROOT);
        String to = second.toLowerCase(Locale.ROOT);
        int[][] cost = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[from.length()][to.length()];
    }

    private static int compareNaturally(String left, String right) {
        int i = endOfCommonPrefix(left, right);
        int j = i;
        while (i < left.length() && j < right.length()) {
            int leftEnd = endOfDigits(left, i);
            int rightEnd = endOfDigits(right, j);
            int order;
            if (leftEnd > i && rightEnd > j) {
                order = compareNumbers(left, i, leftEnd, right, j, rightEnd);
                i = leftEnd;
                j = rightEnd;
            } else {
                order = Character.compare(left.charAt(i++), right.charAt(j++));
            }
            if (order != 0) {
                return order;
            }
        }
        int byRest = Integer.compare(left.length() - i, right.length() - j);
        return byRest != 0 ? byRest : left.compareTo(right);
    }

    /** Where the two first differ, or the start of the number in which they do. */
    private static int endOfCommonPrefix(String left, String right) {
        int shortest = Math.min(left.length(), right.length());
        int end = 0;
        for (int index = 0; index < shortest && left.charAt(index) == right.charAt(index); index++) {
            if (!isDigit(left.charAt(index))) {
                end = index + 1;
            }
        }
        return end;
    }

    private static int compareNumbers(
            String left, int leftStart, int leftEnd, String right, int rightStart, int rightEnd) {
        for (int place = Math.max(leftEnd - leftStart, rightEnd - rightStart); place > 0; place--) {
            char leftDigit = leftEnd - place < leftStart ? '0' : left.charAt(leftEnd - place);
            char rightDigit = rightEnd - place < rightStart ? '0' : right.charAt(rightEnd - place);
            if (leftDigit != rightDigit) {
                return Character.compare(leftDigit, rightDigit);
            }
        }
        return 0;
    }

    private static boolean isDigit(char letter) {
        return letter >= '0' && letter <= '9';
    }

    private static int endOfDigits(String text, int start) {
        int end = start;
        while (end < text.length() && isDigit(text.charAt(end))) {
            end++;
        }
        return end;
    }
}
