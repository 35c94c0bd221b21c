package org.griddir.service.hadoop.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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

    private ReferenceRules() {}

    static void check(Configuration configuration, Problems problems) {
        for (Property property : configuration.properties()) {
            List<String> names = References.namesIn(property.value());
            if (names.isEmpty() || !HadoopKeys.isHadoops(property, configuration.layout())) {
                continue;
            }
            Place place = property.origin().place();
            if (!SYSTEM_PROPERTY.matcher(property.key()).matches()
                    && configuration.referencesOf(property.name()).contains(property.key())) {
                problems.error(
                        "reference",
                        place,
                        property.key()
                                + " refers to itself, at once or through other keys, so Hadoop can never fill it in."
                                + " Write the whole value out.");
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

    private static Optional<String> adviceIfUnfilled(String name, Configuration configuration) {
        // griddir's own references have a rule that holds for every file.
        if (configuration.text(name).isPresent()
                || name.startsWith("griddir.")
                || SYSTEM_PROPERTY.matcher(name).matches()) {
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
