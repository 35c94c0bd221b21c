package org.griddir.config;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.model.Variable;

/** Fills in <code>${key}</code> as Hadoop does. What only the running program knows is left as it is. */
public final class References {
    public static final String VARIABLE_PREFIX = "env.";

    private static final Pattern REFERENCE = Pattern.compile("\\$\\{([^}$ ]+)}");
    private static final int HADOOPS_SUBSTITUTION_LIMIT = 20;
    /** Far more than Hadoop fills in. Following every key of a long chain to its end would take its length squared. */
    private static final int MOST_REACHED = 100;

    private final Configuration configuration;
    private final Optional<String> user;

    References(Configuration configuration, Optional<String> user) {
        this.configuration = configuration;
        this.user = user;
    }

    /** What stands between the braces of each reference in the text. */
    public static List<String> namesIn(String text) {
        if (!text.contains("${")) {
            return List.of();
        }
        return REFERENCE
                .matcher(text)
                .results()
                .map(reference -> reference.group(1))
                .toList();
    }

    /** The variable that a name such as {@code env.HOME:-/root} refers to. */
    public static Optional<String> variableIn(String name) {
        if (!name.startsWith(VARIABLE_PREFIX)) {
            return Optional.empty();
        }
        return Optional.of(name.substring(VARIABLE_PREFIX.length()).split(":?-", 2)[0]);
    }

    String fillIn(String written) {
        String text = written;
        int from = 0;
        for (int round = 0; round < HADOOPS_SUBSTITUTION_LIMIT && text.contains("${"); round++) {
            Matcher reference = REFERENCE.matcher(text);
            if (!reference.find(from)) {
                break;
            }
            Optional<String> filling = lookUp(reference.group(1));
            if (filling.isPresent()) {
                text = text.substring(0, reference.start()) + filling.get() + text.substring(reference.end());
                from = 0;
            } else {
                from = reference.end();
            }
        }
        return text;
    }

    SortedSet<String> reachedFrom(String key) {
        SortedSet<String> reached = new TreeSet<>();
        Deque<String> pending = new ArrayDeque<>(List.of(key));
        while (!pending.isEmpty() && reached.size() < MOST_REACHED) {
            for (String name :
                    namesIn(configuration.unexpanded(pending.remove()).orElse(""))) {
                if (reached.add(name)) {
                    pending.add(name);
                }
            }
        }
        return reached;
    }

    private Optional<String> lookUp(String name) {
        if (name.equals("user.name")) {
            return user;
        }
        Optional<String> variable = variableIn(name);
        if (variable.isPresent() && HadoopFeature.ENVIRONMENT_REFERENCES.isIn(configuration.version())) {
            return Optional.ofNullable(configuration.variableValues().get(variable.get()))
                    .filter(value -> !value.isEmpty());
        }
        return configuration.unexpanded(name);
    }

    // A variable that refers to the daemon's inherited environment comes out with that reference still in it.
    static Map<String, String> valuesOf(List<Variable> variables) {
        Map<String, String> values = new HashMap<>();
        for (Variable variable : variables) {
            String value = variable.rewrite(text -> text, name -> values.getOrDefault(name, "${" + name + "}"));
            if (value.length() > Variable.LONGEST_VALUE) {
                return Map.of();
            }
            values.put(variable.name(), value);
        }
        return values;
    }
}
