package org.griddir.service.hadoop.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.griddir.config.Configuration;
import org.griddir.config.Property;
import org.griddir.config.References;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.model.Names;
import org.griddir.model.Place;
import org.griddir.model.Problems;

/** The <code>${...}</code> in values. One that names no key may name a system property, and so is no fault as such. */
final class ReferenceRules {
    private static final Pattern SYSTEM_PROPERTY = Pattern.compile(
            "(user|java|os|file|path|line)\\..*|hadoop\\.(home|log|id|root)\\..*|yarn\\.(home|log|id)\\..*");

    private static final int MOST_REFERENCES = 19;

    private ReferenceRules() {}

    static void check(Configuration configuration, Problems problems) {
        for (Property property : configuration.properties()) {
            List<String> names = References.namesIn(property.value());
            if (names.isEmpty() || !HadoopKeys.isHadoops(property, configuration.layout())) {
                continue;
            }
            Place place = property.origin().place();
            Set<String> reached = configuration.referencesOf(property.name());
            if (!SYSTEM_PROPERTY.matcher(property.key()).matches() && reached.contains(property.key())) {
                problems.error(
                        "reference",
                        place,
                        property.key()
                                + " refers to itself, at once or through other keys, so Hadoop can never fill it in."
                                + " Write the whole value out.");
            } else if (reached.size() > MOST_REFERENCES
                    && HadoopKeys.isHeeded(property.key(), configuration.version())
                    && reached.stream().allMatch(configuration::isSet)) {
                problems.error(
                        "reference",
                        place,
                        "Hadoop fails on " + property.key() + ", because it fills in at most " + MOST_REFERENCES
                                + " references for one value. Write some of them out.");
            }
            for (String name : names) {
                Optional<String> advice = adviceIfUnfilled(name, configuration);
                if (advice.isPresent()) {
                    problems.warning(
                            "reference",
                            place,
                            "nothing fills in ${" + name + "} in " + property.key() + ", so it stays as it is. "
                                    + advice.get());
                }
            }
        }
    }

    static boolean isUnfilled(String name, Configuration configuration) {
        // griddir's own references have a rule that holds for every file.
        return configuration.text(name).isEmpty()
                && !name.startsWith("griddir.")
                && !SYSTEM_PROPERTY.matcher(name).matches();
    }

    static Optional<String> adviceIfUnfilled(String name, Configuration configuration) {
        if (!isUnfilled(name, configuration)) {
            return Optional.empty();
        }
        if (name.startsWith(References.VARIABLE_PREFIX)) {
            if (HadoopFeature.ENVIRONMENT_REFERENCES.isIn(configuration.version())) {
                return Optional.empty();
            }
            return Optional.of("Hadoop " + configuration.version() + " does not read the environment.");
        }
        List<String> known = new ArrayList<>(List.of("hadoop.tmp.dir", "user.name"));
        for (Property property : configuration.properties()) {
            if (HadoopKeys.isHadoops(property, configuration.layout())) {
                known.add(property.key());
            }
        }
        return Names.nearest(name, known).map(near -> "Did you mean ${" + near + "}?");
    }
}
