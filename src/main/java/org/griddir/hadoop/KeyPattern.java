package org.griddir.hadoop;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Some of Hadoop's keys, as regular expressions over the spelling of Hadoop 3. It matches a key in any spelling. */
public final class KeyPattern {
    public static final KeyPattern NONE = of();

    private final List<String> expressions;
    // A run uses few of the catalog's patterns, so each is compiled on its first use.
    private volatile @Nullable Pattern compiled;

    private KeyPattern(List<String> expressions) {
        this.expressions = expressions;
    }

    public static KeyPattern of(String... expressions) {
        return new KeyPattern(List.of(expressions));
    }

    public boolean matches(String key) {
        if (expressions.isEmpty()) {
            return false;
        }
        Pattern pattern = compiled;
        if (pattern == null) {
            pattern = Pattern.compile(String.join("|", expressions));
            compiled = pattern;
        }
        return pattern.matcher(Keys.latestSpelling(key)).matches();
    }
}
