package org.griddir.render;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.griddir.model.Variable;

/**
 * Writes variables as shell assignments that add their text once, however often they are run. The scripts of Hadoop 1
 * and 2 source an env file up to three times on the way to a daemon, each time with what the last one exported.
 */
final class ShellExports {
    /** Only the text of the last run is replaced, so that what others have added around it stays. */
    private static final String UNDO = """
            : "${%1$s=}" "${%2$s_before_%1$s=}" "${%2$s_after_%1$s=}"
            case $%1$s in *"$%2$s_after_%1$s"*) %1$s=${%1$s%%%%"$%2$s_after_%1$s"*}$%2$s_before_%1$s${%1$s#*"$%2$s_after_%1$s"} ;; esac
            export %2$s_before_%1$s="$%1$s"
            """;

    private static final String RECORD = "export %2$s_after_%1$s=\"$%1$s\"\n";
    private static final Pattern BOOKKEEPING =
            Pattern.compile("(?m)^(: .*\\{|case .*\\$|export )griddir_\\w+_(before|after)_.*\n");

    private ShellExports() {}

    /** The file's name keeps its records apart from those of another env file. */
    static String of(String file, List<Variable> variables) {
        SortedSet<String> extended = extendedBy(variables);
        StringBuilder script = new StringBuilder();
        extended.forEach(name -> script.append(fillIn(UNDO, file, name)));
        for (Variable variable : variables) {
            script.append(export(variable.name(), variable.rewrite(ShellExports::escape, name -> "${" + name + "}")));
        }
        extended.forEach(name -> script.append(fillIn(RECORD, file, name)));
        return script.toString();
    }

    /** Leaves the assignments that people wrote. */
    static String withoutBookkeeping(String script) {
        return BOOKKEEPING.matcher(script).replaceAll("");
    }

    static String export(String name, String escaped) {
        return "export " + name + "=\"" + escaped + "\"\n";
    }

    /** Escapes the four characters that mean something between double quotes. */
    static String escape(String text) {
        return text.replace("\\", "\\\\")
                .replace("\"", "\\\"")
                .replace("$", "\\$")
                .replace("`", "\\`");
    }

    /** The names that are read before they are first assigned. */
    private static SortedSet<String> extendedBy(List<Variable> variables) {
        SortedSet<String> extended = new TreeSet<>();
        Set<String> assigned = new HashSet<>();
        for (Variable variable : variables) {
            for (String name : variable.references()) {
                if (!assigned.contains(name)) {
                    extended.add(name);
                }
            }
            assigned.add(variable.name());
        }
        extended.retainAll(assigned);
        return extended;
    }

    private static String fillIn(String template, String file, String name) {
        return template.formatted(name, "griddir_" + file.replaceAll("\\W", "_"));
    }
}
