package org.griddir.check;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.hadoop.VariableNames;
import org.griddir.model.Origin;
import org.griddir.model.Problems;
import org.griddir.model.Quotes;
import org.griddir.model.Variable;
import org.griddir.resolve.DaemonInputs;
import org.griddir.service.Catalog;
import org.griddir.service.hadoop.HadoopLauncher;
import org.griddir.service.mr1.Mr1Roles;

/** The variables of hadoop-env.sh. */
final class VariableRules {
    private static final List<String> GENERAL_NAMES = List.of(
            "JAVA_HOME",
            "HADOOP_OPTS",
            "HADOOP_CLIENT_OPTS",
            "HADOOP_CLASSPATH",
            "HADOOP_HEAPSIZE",
            "HADOOP_HEAPSIZE_MAX",
            "HADOOP_HEAPSIZE_MIN",
            "HADOOP_LOG_DIR",
            "HADOOP_MAPRED_HOME",
            "HADOOP_NICENESS",
            "YARN_OPTS",
            "YARN_HEAPSIZE",
            "YARN_LOG_DIR");

    private static final Map<String, String> BY_LETTERS = Stream.concat(
                    GENERAL_NAMES.stream(),
                    Catalog.daemons().stream()
                            .flatMap(daemon -> Stream.of("hadoop", daemon.usualUser())
                                    .map(prefix -> (prefix + "_" + daemon.name() + "_opts").toUpperCase(Locale.ROOT))))
            .collect(Collectors.toMap(VariableRules::letters, name -> name));

    /** Hadoop's scripts read these after hadoop-env.sh, for the daemons of one service. */
    private static final Map<HadoopLauncher, String> LATER_SCRIPTS =
            Map.of(HadoopLauncher.YARN, "yarn-env.sh", HadoopLauncher.MAPRED, "mapred-env.sh");

    private static final int SMALLEST_HEAP = 32;

    private VariableRules() {}

    static void misspeltNames(Declared declared, Problems problems) {
        declared.variables().forEach(variable -> {
            String meant = BY_LETTERS.getOrDefault(letters(variable.name()), variable.name());
            if (!meant.equals(variable.name())) {
                problems.warning(
                        "unknown-variable",
                        variable.origin().place(),
                        "Hadoop's scripts do not read " + variable.name() + ". Did you mean \"" + meant + "\"?");
            }
        });
    }

    private static String letters(String name) {
        return name.toUpperCase(Locale.ROOT).replace("_", "").replaceFirst("(S|IONS?)$", "");
    }

    static void heapSizes(Declared declared, Problems problems) {
        boolean units = HadoopFeature.HEAP_UNITS.isIn(declared.version());
        declared.variables()
                .map(variable -> VariableNames.spell(variable, declared.version()))
                .filter(variable -> variable.name().matches("(HADOOP|YARN)_\\w*HEAPSIZE(_MAX|_MIN)?"))
                .filter(variable ->
                        variable.references().isEmpty() && !variable.value().isEmpty())
                .forEach(variable -> {
                    String said = variable.name() + "=" + Quotes.ifNeeded(variable.value());
                    if (!variable.value().matches(units ? "\\d{1,15}[kKmMgGtT]?" : "\\d{1,15}")) {
                        problems.error(
                                "jvm-option",
                                variable.origin().place(),
                                said
                                        + " makes a heap option that Java refuses, so nothing starts. Give megabytes alone, such as 4096"
                                        + (units ? ", or a size such as 4g." : "."));
                    } else if (variable.value().matches("\\d+") && Long.parseLong(variable.value()) < SMALLEST_HEAP) {
                        problems.warning(
                                "value-unit",
                                variable.origin().place(),
                                said + " is in megabytes, too few for a daemon. For gigabytes, write "
                                        + Long.parseLong(variable.value()) * 1024 + ".");
                    }
                });
    }

    static void shadowed(Host host, Problems problems) {
        for (Variable variable : host.config().variables()) {
            if (variable.origin() instanceof Origin.Attribute) {
                host.config().daemons().stream()
                        .filter(daemon ->
                                daemon.role() != Mr1Roles.JOB_TRACKER && daemon.role() != Mr1Roles.TASK_TRACKER)
                        .filter(daemon -> DaemonInputs.readsVariable(daemon, variable.name()))
                        .flatMap(daemon -> Stream.ofNullable(LATER_SCRIPTS.get(daemon.launcher())))
                        .forEach(script -> shadowedBy(host, script, variable.name(), variable, problems));
                String oldName = variable.name().replaceFirst("^HDFS_(\\w+_OPTS)$", "HADOOP_$1");
                if (!oldName.equals(variable.name())) {
                    shadowedBy(host, "hadoop-env.sh", oldName, variable, problems);
                }
            }
        }
    }

    private static void shadowedBy(Host host, String script, String name, Variable variable, Problems problems) {
        // An assignment that is indented is mostly under an "if", and one that uses the variable builds on it.
        Pattern assignment = Pattern.compile("(?m)^(export +)?" + name + "=(?!.*\\$\\{?" + variable.name() + "\\b)");
        if (host.file(script)
                .filter(file -> assignment.matcher(file.content().text()).find())
                .isPresent()) {
            problems.warning(
                    "shadowed-variable",
                    variable.origin().place(),
                    variable.name() + " has no effect, because " + script + " sets " + name
                            + ", which Hadoop prefers. Take that line out of the file.");
        }
    }
}
