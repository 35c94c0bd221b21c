package org.griddir.service.hadoop.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.hadoop.ValueType;
import org.griddir.model.Place;
import org.griddir.model.Problems;
import org.griddir.model.Sizes;

/** The options of a JVM, as far as they size its memory. */
record JavaOptions(String text) {
    private static final Pattern SIZE_OPTION = Pattern.compile("-X(?:mx|ms|mn|ss)(.*)");
    private static final Pattern SIZE = Pattern.compile("\\d{1,15}[kKmMgGtT]?");
    private static final Pattern TYPOGRAPHIC_DASH = Pattern.compile("[\\p{Pd}&&[^-]][XD].*");
    private static final long SMALLEST_HEAP = 2 * Sizes.MEGABYTE;

    /** In bytes. The last option of its kind counts. */
    Optional<Long> size(String option) {
        Optional<Long> size = Optional.empty();
        for (String word : words()) {
            if (word.startsWith(option)) {
                size = ValueType.bytes(word.substring(option.length()));
            }
        }
        return size;
    }

    /** Reports the options with which no JVM starts. One that holds a variable cannot be judged. */
    void check(String name, Place place, Problems problems) {
        List<String> reasons = new ArrayList<>();
        for (String word : words()) {
            Matcher option = SIZE_OPTION.matcher(word);
            if (option.matches()
                    && !word.contains("$")
                    && !SIZE.matcher(option.group(1)).matches()) {
                reasons.add(word + " is not a size. Write a whole number and one letter, as in -Xmx2048m.");
            } else if (TYPOGRAPHIC_DASH.matcher(word).matches()) {
                reasons.add("an option starts with a typographic dash. Type it again with a plain \"-\".");
            }
        }
        long heap = size("-Xmx").orElse(Long.MAX_VALUE);
        if (heap < SMALLEST_HEAP) {
            reasons.add("-Xmx" + heap + " is a heap of " + heap + " bytes. Add a unit, as in -Xmx2048m.");
        } else if (size("-Xms").orElse(0L) > heap) {
            reasons.add("its first heap (-Xms) is larger than its largest (-Xmx). Lower -Xms.");
        }
        for (String reason : reasons) {
            problems.error("jvm-option", place, "Java does not start with " + name + ": " + reason);
        }
    }

    private List<String> words() {
        return List.of(text.split("[\\s\"']+"));
    }
}
