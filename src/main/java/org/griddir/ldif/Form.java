package org.griddir.ldif;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.model.Names;
import org.griddir.model.Sizes;

/** The kinds of value that typed attributes hold, each with the one spelling that every Hadoop reads rightly. */
enum Form {
    TEXT(Syntax.EXACT, "some text"),
    LIST(Syntax.EXACT, "a list of at least one item"),
    SIZE(Syntax.ANY_CASE, "a size such as 128m"),
    COUNT(Syntax.INTEGER, "a whole number"),
    HTTP_ADDRESS(Syntax.EXACT, "host:port"),
    SCHEDULER(Syntax.EXACT, "capacity, fair, fifo or a class name"),
    MASTER(Syntax.EXACT, "the name or DN of a group, or host:port");

    private static final Pattern URL = Pattern.compile("(?i)(?:http://)?([^/\\s]+)(?<!:)(?:/\\S*)?");
    private static final Pattern CLASS_NAME = Pattern.compile("[\\w${}]+\\.[\\w${}.]+");
    private static final Map<String, String> SCHEDULERS = Map.of(
            "capacity", "org.apache.hadoop.mapred.CapacityTaskScheduler",
            "fair", "org.apache.hadoop.mapred.FairScheduler",
            "fifo", "org.apache.hadoop.mapred.JobQueueTaskScheduler");

    private final Syntax syntax;
    private final String expected;

    Form(Syntax syntax, String expected) {
        this.syntax = syntax;
        this.expected = expected;
    }

    Syntax syntax() {
        return syntax;
    }

    String expected() {
        return expected;
    }

    /** Empty if the text is no value of this form. */
    Optional<String> normalise(String typed) {
        String text = typed.strip();
        Optional<String> normal = switch (this) {
            case TEXT, MASTER -> Optional.of(text);
            case LIST -> Optional.of(String.join(",", items(text)));
            case SIZE -> size(text).map(String::valueOf);
            case COUNT -> integer(text).map(String::valueOf);
            case HTTP_ADDRESS ->
                Optional.of(URL.matcher(text)).filter(Matcher::matches).map(url -> url.group(1));
            case SCHEDULER ->
                Optional.ofNullable(SCHEDULERS.get(text.toLowerCase(Locale.ROOT)))
                        .or(() -> Optional.of(text)
                                .filter(name -> CLASS_NAME.matcher(name).matches()));
        };
        return normal.filter(value -> !value.isEmpty());
    }

    /** Tells the two kinds of {@link #MASTER} apart. */
    static boolean isAddress(String master) {
        return master.contains(":") && !master.contains("=");
    }

    /** The items of a comma list: trimmed, each once, in natural order. */
    static List<String> items(String list) {
        if (list.indexOf(',') < 0) {
            return list.isBlank() ? List.of() : List.of(list.strip());
        }
        SortedSet<String> items = new TreeSet<>(Names.NATURAL);
        for (String item : list.split(",")) {
            items.add(item.strip());
        }
        items.remove("");
        return List.copyOf(items);
    }

    static Optional<Long> size(String text) {
        OptionalLong bytes = Sizes.bytes(text);
        return bytes.isPresent() ? Optional.of(bytes.getAsLong()) : Optional.empty();
    }

    static Optional<Integer> integer(String text) {
        try {
            return Optional.of(Integer.parseInt(text));
        } catch (NumberFormatException notOne) {
            return Optional.empty();
        }
    }
}
