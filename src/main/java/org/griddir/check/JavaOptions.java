package org.griddir.check;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.hadoop.ValueType;

/** The options of a JVM, as far as they size its memory. */
record JavaOptions(String text) {
    private static final Pattern SIZE_OPTION = Pattern.compile("(-X(?:mx|ms|mn|ss))(.*)");
    private static final Pattern SIZE = Pattern.compile("\\d{1,15}[kKmMgGtT]?");

    List<String> words() {
        return Stream.of(text.split("[\\s\"']+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** The size options that Java would refuse. One that holds a variable cannot be judged. */
    List<String> malformed() {
        return words().stream()
                .filter(word -> {
                    Matcher option = SIZE_OPTION.matcher(word);
                    return option.matches()
                            && !word.contains("$")
                            && !SIZE.matcher(option.group(2)).matches();
                })
                .toList();
    }

    /** In bytes. The last option of its kind counts. */
    Optional<Long> size(String option) {
        return words().stream()
                .filter(word -> word.startsWith(option))
                .reduce((earlier, later) -> later)
                .flatMap(word -> ValueType.bytes(word.substring(option.length())));
    }
}
