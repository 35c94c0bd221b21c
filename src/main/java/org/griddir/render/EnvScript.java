package org.griddir.render;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.griddir.render.ShellExports.escape;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.config.ConfLayout;
import org.griddir.config.Property;
import org.griddir.model.Access;
import org.griddir.model.Bytes;
import org.griddir.model.ConfigFile;
import org.griddir.model.Grid;
import org.griddir.model.Origin;
import org.griddir.model.ShellWords;
import org.griddir.model.Variable;
import org.griddir.spi.daemon.HostConfig;

/** Writes hadoop-env.sh: the text of a file of that name, the variables, then what griddir itself must settle. */
final class EnvScript {

    static final String JAVA_HOME = """
            # Hadoop's scripts stop where JAVA_HOME is not set.
            if [ -z "${JAVA_HOME:-}" ] && command -v java >/dev/null; then
              JAVA_HOME=$(readlink -f "$(command -v java)")
              export JAVA_HOME="${JAVA_HOME%/bin/java}"
            fi
            """;

    private static final String BEGINNING = "# Written by griddir. Make changes in the directory, not here.\n";
    private static final String END = "# End of griddir's lines.\n";

    private EnvScript() {}

    // Latin-1 gives every byte back as it was.
    static Bytes withoutOwnLines(Bytes script) {
        String text = new String(script.toArray(), ISO_8859_1);
        int beginning = text.lastIndexOf(BEGINNING);
        int afterVariables = text.lastIndexOf("\n" + JAVA_HOME);
        int end = text.lastIndexOf(END);
        if (beginning < 0 || afterVariables < beginning || end < afterVariables) {
            return script;
        }
        String rest = ShellExports.withoutBookkeeping(text.substring(beginning + BEGINNING.length(), afterVariables))
                + text.substring(end + END.length());
        String base = text.substring(0, beginning);
        return Bytes.of(((rest.isEmpty() ? base.replaceFirst("\n\n\\z", "") : base) + rest).getBytes(ISO_8859_1));
    }

    static ConfigFile of(HostConfig config, Optional<ConfigFile> base, RunLayout layout) {
        StringBuilder script = new StringBuilder(BEGINNING);
        script.append(ShellExports.of(ConfLayout.ENV_SCRIPT, config.variables()));
        script.append('\n').append(JAVA_HOME).append('\n');
        appendLayout(script, config, layout);
        layout.hook()
                .ifPresent(hook -> script.append("\n[ -n \"${GRIDDIR_GRID:-}\" ] || ")
                        .append(gridLine(config.grid()))
                        .append(hookLine(hook)));

        Bytes own = Bytes.of(script.append(END).toString());
        if (base.isPresent()) {
            return base.get().followedBy(own);
        }
        return new ConfigFile(
                ConfLayout.ENV_SCRIPT,
                own,
                Access.READABLE,
                new Origin.Rule("written from variables", config.grid().place()));
    }

    /** The properties of a shell script, as assignments. A key that is no variable's name is left out; check reports it. */
    static Bytes exports(String file, List<Property> properties) {
        List<Variable> variables = new ArrayList<>();
        for (Property property : properties) {
            if (Variable.isName(property.key())) {
                variables.add(new Variable(property.key(), property.value(), property.origin()));
            }
        }
        return Bytes.of("# From the grid's properties for this file.\n" + ShellExports.of(file, variables));
    }

    /** Tells the hook where a path that names no grid is. */
    static String gridLine(Grid grid) {
        return "export GRIDDIR_GRID=" + ShellWords.quote(grid.name()) + "\n";
    }

    static String hookLine(Path hook) {
        String file = '"' + escape(hook.toString()) + '"';
        return "if [ -r " + file + " ]; then . " + file + "; fi\n";
    }

    private static void appendLayout(StringBuilder script, HostConfig config, RunLayout layout) {
        script.append("# Where griddir looks for its daemons.\n");
        script.append(": \"${USER:=$(id -un)}\"\n");
        String logDir = escape(layout.logRoot().toString()) + "/${USER}";
        for (String prefix : config.version().scriptVariablePrefixes()) {
            script.append("[ -n \"${" + prefix + "_LOG_DIR:-}\" ] || ");
            export(script, prefix + "_LOG_DIR", prefix.equals("HADOOP") ? logDir : "${HADOOP_LOG_DIR}");
            export(script, prefix + "_PID_DIR", escape(layout.pidRoot().toString()) + "/${USER}");
            export(
                    script,
                    prefix + "_IDENT_STRING",
                    RunLayout.identOf(config.grid().name()));
        }
    }

    private static void export(StringBuilder script, String name, String escaped) {
        script.append(ShellExports.export(name, escaped));
    }
}
