package org.griddir.ldif;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.model.Names;
import org.griddir.model.Sizes;
import org.griddir.spi.schema.TypedAttribute;
import org.griddir.spi.schema.ValueForm;

/** Reads the values of typed attributes, and gives each the one spelling that every Hadoop reads correctly. */
final class TypedValues {
    private static final Pattern URL = Pattern.compile("(?i)(?:http://)?([^/\\s]+)(?<!:)(?:/\\S*)?");
    private static final Pattern CLASS_NAME = Pattern.compile("[\\w${}]+\\.[\\w${}.]+");

    private TypedValues() {}

    /** What a value must be, for an error message. */
    static String expected(TypedAttribute attribute) {
        return switch (attribute.form()) {
            case TEXT -> "some text";
            case LIST -> "a list of at least one item";
            case SIZE -> "a size such as 128m";
            case COUNT -> "a whole number";
            case HTTP_ADDRESS -> "host:port";
            case CLASS_NAME -> String.join(", ", attribute.shortNames().keySet()) + " or a class name";
            case JOB_MASTER -> "the name or DN of a group, or host:port";
        };
    }

    /** Empty if the text is no value of the attribute. */
    static Optional<String> normalise(TypedAttribute attribute, String value) {
        String text = value.strip();
        return switch (attribute.form()) {
            case TEXT, JOB_MASTER -> nonEmpty(text);
            case LIST -> nonEmpty(String.join(",", items(text)));
            case SIZE -> size(text).map(String::valueOf);
            case COUNT -> integer(text).map(String::valueOf);
            case HTTP_ADDRESS -> hostAndPort(text);
            case CLASS_NAME -> className(attribute, text);
        };
    }

    /** Whether the value names a group, and so is no value of the attribute's key. */
    static boolean isGroupReference(TypedAttribute attribute, String value) {
        boolean isAddress = value.contains(":") && !value.contains("=");
        return attribute.form() == ValueForm.JOB_MASTER && !isAddress;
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
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    static Optional<String> nonEmpty(String text) {
        return text.isEmpty() ? Optional.empty() : Optional.of(text);
    }

    private static Optional<String> hostAndPort(String text) {
        Matcher url = URL.matcher(text);
        return url.matches() ? Optional.of(url.group(1)) : Optional.empty();
    }

    private static Optional<String> className(TypedAttribute attribute, String text) {
        if (CLASS_NAME.matcher(text).matches()) {
            return Optional.of(text);
        }
        return Optional.ofNullable(attribute.shortNames().get(text.toLowerCase(Locale.ROOT)));
    }
}
