package org.griddir.service.yarn.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.model.Problems;
import org.griddir.spi.check.CheckedHost;
import org.griddir.spi.check.JobCluster;

/** Whether a job's containers find MapReduce's jars. A job can bring its own settings, so these only warn. */
final class TaskClassPathRules {
    private static final String CLASS_PATH = "mapreduce.application.classpath";
    private static final String FRAMEWORK = "mapreduce.application.framework.path";
    private static final String WHITELIST = "yarn.nodemanager.env-whitelist";
    private static final String USUAL_ENTRY = "$HADOOP_MAPRED_HOME/share/hadoop/mapreduce/*";
    private static final Pattern VARIABLE = Pattern.compile("(?:\\$\\{?|\\{\\{)([A-Z_][A-Z0-9_]*)");

    /** For each kind of container, the keys that give it variables; the usual one first. */
    private static final List<List<String>> ENVIRONMENTS = List.of(
            List.of("yarn.app.mapreduce.am.env", "yarn.app.mapreduce.am.admin.user.env"),
            List.of("mapreduce.map.env", "mapred.child.env", "mapreduce.admin.user.env"),
            List.of("mapreduce.reduce.env", "mapred.child.env", "mapreduce.admin.user.env"));

    private TaskClassPathRules() {}

    static void check(JobCluster cluster, Problems problems) {
        for (CheckedHost worker : cluster.workers()) {
            // Clients get no file entries, so where only the hosts have a class path, jobs are submitted there.
            boolean onHostsOnly = worker.configuration().isSet(CLASS_PATH)
                    && !cluster.client().isSet(CLASS_PATH);
            Configuration job = onHostsOnly ? worker.configuration() : cluster.client();
            check(job, worker.configuration(), problems);
        }
    }

    private static void check(Configuration job, Configuration worker, Problems problems) {
        if (!job.is("mapreduce.framework.name", "yarn")) {
            return;
        }
        if (job.isSet(FRAMEWORK)) {
            job.getIfKnown(FRAMEWORK).ifPresent(framework -> checkFramework(framework, job, problems));
        } else if (HadoopFeature.CLEAN_CONTAINER_ENVIRONMENT.isIn(job.version())) {
            checkVariables(job, worker, problems);
        }
    }

    private static void checkFramework(Value framework, Configuration job, Problems problems) {
        String path = framework.trimmed();
        String name = path.substring(path.lastIndexOf(path.contains("#") ? '#' : '/') + 1);
        String classPath = job.text(CLASS_PATH).orElse(USUAL_ENTRY);
        if (!classPath.contains(name) && !classPath.contains("${")) {
            problems.warning(
                    "companion",
                    framework.place(),
                    "no job can be submitted, because " + framework + " needs " + name + " in " + CLASS_PATH
                            + ". Add the archive's jars there, below $PWD/" + name + ".");
        }
    }

    private static void checkVariables(Configuration job, Configuration worker, Problems problems) {
        List<String> entries = new ArrayList<>(job.isSet(CLASS_PATH) ? job.list(CLASS_PATH) : List.of(USUAL_ENTRY));
        entries.addAll(job.list("yarn.application.classpath"));
        List<String> ofMapReduce = new ArrayList<>();
        for (String entry : String.join(":", entries).split(":", -1)) {
            if (entry.toLowerCase(Locale.ROOT).contains("mapred")) {
                ofMapReduce.add(entry);
            }
        }
        Optional<Value> whitelist = worker.getIfKnown(WHITELIST);
        if (whitelist.isEmpty()) {
            return;
        }
        Set<String> missing = new TreeSet<>();
        List<String> keysToSet = new ArrayList<>();
        for (List<String> keys : ENVIRONMENTS) {
            Set<String> unset = unsetInEveryEntry(
                    ofMapReduce,
                    name -> whitelist.get().items().contains(name)
                            || gives(worker, "yarn.nodemanager.admin-env", name)
                            || keys.stream().anyMatch(key -> gives(job, key, name) || gives(worker, key, name)));
            if (!unset.isEmpty()) {
                missing.addAll(unset);
                keysToSet.add(keys.get(0));
            }
        }
        if (!missing.isEmpty()) {
            Value cause = job.getIfSet(ENVIRONMENTS.get(0).get(0))
                    .or(() -> job.getIfSet(CLASS_PATH))
                    .orElse(whitelist.get());
            problems.warning(
                    "companion",
                    whitelist.get().placeWith(cause),
                    "jobs do not find MapReduce's classes, because " + CLASS_PATH + " needs "
                            + String.join(" or ", missing)
                            + ", which their containers do not get. Add it to " + WHITELIST + ", or set it in "
                            + String.join(", ", keysToSet) + ".");
        }
    }

    /** The variables that the entries lack; none if one entry has all that it needs. */
    private static Set<String> unsetInEveryEntry(List<String> entries, Predicate<String> isGiven) {
        Set<String> unset = new HashSet<>();
        for (String entry : entries) {
            List<String> lacking = VARIABLE.matcher(entry)
                    .results()
                    .map(variable -> variable.group(1))
                    .filter(name -> !name.equals("PWD") && !isGiven.test(name))
                    .toList();
            if (lacking.isEmpty()) {
                return Set.of();
            }
            unset.addAll(lacking);
        }
        return unset;
    }

    private static boolean gives(Configuration configuration, String key, String variable) {
        return configuration.isSet(key + "." + variable)
                || configuration.list(key).stream().anyMatch(item -> item.startsWith(variable + "="));
    }
}
