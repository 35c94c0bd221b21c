package org.griddir.service.yarn.check;

import java.util.List;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.model.Names;
import org.griddir.model.Problems;

/** The auxiliary services of a NodeManager. */
final class AuxServiceRules {
    private static final String SERVICES = "yarn.nodemanager.aux-services";
    private static final String SHUFFLE = "mapreduce_shuffle";

    private AuxServiceRules() {}

    static void check(Configuration configuration, Problems problems) {
        Optional<Value> found = configuration.getIfKnown(SERVICES);
        if (found.isEmpty() || configuration.isSet(SERVICES + ".manifest")) {
            return;
        }
        Value services = found.get();
        boolean starts = true;
        for (String name : services.items()) {
            if (!name.matches("[A-Za-z_]\\w*")
                    || configuration.text(SERVICES + "." + name + ".class").isEmpty()) {
                starts = false;
                problems.error(
                        "aux-service",
                        services.place(),
                        "the NodeManager does not start with service " + name + " in " + SERVICES
                                + ": a service needs a name of letters, digits and underscores, and " + SERVICES
                                + ".NAME.class." + Names.didYouMean(name, List.of(SHUFFLE)));
            }
        }
        if (starts
                && !services.items().contains(SHUFFLE)
                && configuration.is("mapreduce.framework.name", "yarn")
                && configuration.text("mapreduce.job.shuffle.provider.services").isEmpty()) {
            problems.warning(
                    "aux-service",
                    services.place(),
                    "MapReduce's tasks fail to launch, because " + services + " lacks " + SHUFFLE
                            + ". Add it to the list.");
        }
    }
}
