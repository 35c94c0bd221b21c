package org.griddir.client;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.griddir.hadoop.ClientScripts;
import org.griddir.model.ShellWords;
import org.griddir.settings.HadoopHome;

/** The variables of a program that is to use a client conf dir, as changes to those that griddir was given. */
public record Environment(Map<String, String> inherited, Map<String, String> variables) {
    private static final String HOOK = "GRIDDIR_HOOK";

    public Environment {
        inherited = Map.copyOf(inherited);
        variables = Collections.unmodifiableMap(new TreeMap<>(variables));
    }

    static Environment usingConfDir(Map<String, String> inherited, Path confDir) {
        return new Environment(inherited, inherited)
                .without(ClientScripts.CONF_VARIABLES)
                .without(List.of(HOOK))
                .with("HADOOP_CONF_DIR", confDir.toString());
    }

    /** For an install other than the one that the user's variables lead to. */
    Environment switchedTo(HadoopHome home) {
        String path = Optional.ofNullable(variables.get("PATH"))
                .map(rest -> File.pathSeparator + rest)
                .orElse("");
        return without(ClientScripts.INSTALL_VARIABLES)
                .with("HADOOP_HOME", home.dir().toString())
                .with("PATH", home.dir().resolve("bin") + path)
                .withoutHomeWarning();
    }

    /** For a Hadoop command whose arguments are final, which the hook must not hand back. */
    Environment pastTheHook() {
        return with(HOOK, "off").withoutHomeWarning();
    }

    /** The shell commands that make the changes. The conf dir is always among them. */
    public String script() {
        List<String> gone = inherited.keySet().stream()
                .filter(name -> !variables.containsKey(name))
                .sorted()
                .toList();
        String exports = variables.entrySet().stream()
                .filter(variable -> variable.getKey().equals("HADOOP_CONF_DIR")
                        || !variable.getValue().equals(inherited.get(variable.getKey())))
                .map(variable -> variable.getKey() + "=" + ShellWords.quote(variable.getValue()))
                .collect(joining(" ", "export ", ""));
        return gone.isEmpty() ? exports : exports + "; unset " + String.join(" ", gone);
    }

    // Hadoop 1 complains on every call that HADOOP_HOME is set.
    private Environment withoutHomeWarning() {
        return with("HADOOP_HOME_WARN_SUPPRESS", "1");
    }

    private Environment with(String name, String value) {
        Map<String, String> changed = new TreeMap<>(variables);
        changed.put(name, value);
        return new Environment(inherited, changed);
    }

    private Environment without(List<String> names) {
        Map<String, String> changed = new TreeMap<>(variables);
        names.forEach(changed::remove);
        return new Environment(inherited, changed);
    }
}
