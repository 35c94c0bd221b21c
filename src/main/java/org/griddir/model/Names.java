package org.griddir.model;

import java.util.Collection;
import java.util.Comparator;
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

        String best = null;
        for (String name : known) {
            if (Math.abs(name.length() - typed.length()) > allowed) {
                continue;
            }
            int distance = distance(typed, 0, name, 0, allowed);
            if (distance < allowed || (distance == allowed && (best == null || NATURAL.compare(name, best) < 0))) {
                best = name;
                allowed = distance;
            }
        }
        return Optional.ofNullable(best);
    }

    /**
     * Edits from the rest of one name to the rest of the other, or any number above the limit if it takes more. Swapping
     * two neighbours is one edit.
     */
    private static int distance(String from, int fromStart, String to, int toStart, int limit) {
        int i = fromStart;
        int j = toStart;
        while (i < from.length() && j < to.length() && isSame(from.charAt(i), to.charAt(j))) {
            i++;
            j++;
        }
        int lengthDifference = Math.abs((from.length() - i) - (to.length() - j));
        if (i == from.length() || j == to.length() || lengthDifference > limit) {
            return lengthDifference;
        }
        if (limit == 0) {
            return 1;
        }
        int rest = distance(from, i + 1, to, j + 1, limit - 1);
        rest = Math.min(rest, distance(from, i + 1, to, j, limit - 1));
        rest = Math.min(rest, distance(from, i, to, j + 1, limit - 1));
        if (i + 1 < from.length()
                && j + 1 < to.length()
                && isSame(from.charAt(i), to.charAt(j + 1))
                && isSame(from.charAt(i + 1), to.charAt(j))) {
            rest = Math.min(rest, distance(from, i + 2, to, j + 2, limit - 1));
        }
        return 1 + rest;
    }

    private static boolean isSame(char first, char second) {
        return Character.toLowerCase(first) == Character.toLowerCase(second);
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
