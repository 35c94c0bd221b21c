package org.griddir.check;

import java.util.function.Consumer;
import org.griddir.config.Value;
import org.griddir.model.Place;
import org.griddir.model.Problems;
import org.griddir.model.Sizes;

/** Options with which no JVM starts. */
final class JvmRules {
    private static final long SMALLEST_HEAP = 2 * Sizes.MEGABYTE;

    private JvmRules() {}

    static void inProperty(Value value, Problems problems) {
        if (value.key().endsWith("java.opts") || value.key().endsWith("command-opts")) {
            judge(value.key(), new JavaOptions(value.text()), value.place(), problems);
        }
    }

    static void inVariables(Declared declared, Problems problems) {
        declared.variables()
                .filter(variable -> variable.name().endsWith("_OPTS"))
                .forEach(variable -> judge(
                        variable.name(),
                        new JavaOptions(variable.value()),
                        variable.origin().place(),
                        problems));
    }

    private static void judge(String name, JavaOptions options, Place place, Problems problems) {
        Consumer<String> refuse =
                reason -> problems.error("jvm-option", place, "Java does not start with " + name + ": " + reason);
        options.malformed()
                .forEach(word ->
                        refuse.accept(word + " is not a size. Write a whole number and one letter, as in -Xmx2048m."));
        if (options.words().stream().anyMatch(word -> word.matches("[\\p{Pd}&&[^-]][XD].*"))) {
            refuse.accept("an option starts with a typographic dash. Type it again with a plain \"-\".");
        }
        options.size("-Xmx").ifPresent(heap -> {
            if (heap < SMALLEST_HEAP) {
                refuse.accept("-Xmx" + heap + " is a heap of " + heap + " bytes. Add a unit, as in -Xmx2048m.");
            } else if (options.size("-Xms").orElse(0L) > heap) {
                refuse.accept("its first heap (-Xms) is larger than its largest (-Xmx). Lower -Xms.");
            }
        });
    }
}
