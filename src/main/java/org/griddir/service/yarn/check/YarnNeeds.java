package org.griddir.service.yarn.check;

import org.griddir.config.Configuration;
import org.griddir.service.hadoop.HadoopLauncher;
import org.griddir.service.hadoop.check.HadoopNeeds;
import org.griddir.service.yarn.YarnDaemons;
import org.griddir.spi.check.HostNeeds;

/** What the daemons of YARN need on their hosts. */
final class YarnNeeds {
    private YarnNeeds() {}

    static void list(HostNeeds host) {
        if (host.daemon() == YarnDaemons.HISTORY_SERVER) {
            new HadoopNeeds(host, HadoopLauncher.MAPRED).common().https("mapreduce.jobhistory.http.policy");
            return;
        }
        HadoopNeeds needs = new HadoopNeeds(host, HadoopLauncher.YARN).common().https("yarn.http.policy");
        if (host.daemon() == YarnDaemons.RESOURCE_MANAGER) {
            needs.classes(CapacityQueue.SCHEDULER, "yarn.resourcemanager.store.class")
                    .files("yarn.scheduler.fair.allocation.file");
            return;
        }
        needs.classes("yarn.nodemanager.container-executor.class")
                .programs("yarn.nodemanager.health-checker.script.path");
        // Only tasks load codecs, and these keys give them another class path than the NodeManager's.
        if (needs.set(
                        "mapreduce.application.classpath",
                        "mapreduce.application.framework.path",
                        "yarn.application.classpath")
                .isEmpty()) {
            needs.classes("io.compression.codecs");
        }
        Configuration configuration = host.configuration();
        for (String service : configuration.list("yarn.nodemanager.aux-services")) {
            String prefix = "yarn.nodemanager.aux-services." + service;
            // Such a service has a class loader of its own.
            if (!configuration.isSet(prefix + ".classpath") && !configuration.isSet(prefix + ".remote-classpath")) {
                needs.classes(prefix + ".class");
            }
        }
    }
}
