package org.griddir.check;

import java.util.List;
import org.griddir.config.Layer;
import org.griddir.hadoop.Keys;
import org.griddir.model.Names;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.service.Catalog;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.service.yarn.YarnRoles;

/** What DataNodes, TaskTrackers and NodeManagers need, and what they pass over. */
final class WorkerRules {
    private static final String SERVICES = "yarn.nodemanager.aux-services";
    private static final String SHUFFLE = "mapreduce_shuffle";

    private static final List<String> JOB_KEYS = List.of(
            "mapred.child.java.opts",
            "mapreduce.map.java.opts",
            "mapreduce.reduce.java.opts",
            "mapreduce.task.io.sort.mb",
            "mapreduce.task.io.sort.factor",
            "mapreduce.map.memory.mb",
            "mapreduce.reduce.memory.mb");

    private WorkerRules() {}

    static void auxiliaryServices(Host host, Problems problems) {
        Conf conf = host.conf();
        conf.get(SERVICES)
                .filter(services -> host.has(YarnRoles.NODE_MANAGER) && !conf.has(SERVICES + ".manifest"))
                .ifPresent(services -> {
                    List<String> broken = services.items().stream()
                            .filter(name ->
                                    !name.matches("[A-Za-z_]\\w*") || !conf.has(SERVICES + "." + name + ".class"))
                            .toList();
                    for (String name : broken) {
                        problems.error(
                                "aux-service",
                                services.place(),
                                "the NodeManager does not start with service " + name + " in " + SERVICES
                                        + ": a service needs a name of letters, digits and underscores, and " + SERVICES
                                        + ".NAME.class." + Names.didYouMean(name, List.of(SHUFFLE)));
                    }
                    if (broken.isEmpty()
                            && !services.items().contains(SHUFFLE)
                            && conf.is("mapreduce.framework.name", "yarn")
                            && !conf.has("mapreduce.job.shuffle.provider.services")) {
                        problems.warning(
                                "aux-service",
                                services.place(),
                                "MapReduce's tasks fail to launch, because " + services + " lacks " + SHUFFLE
                                        + ". Add it to the list.");
                    }
                });
    }

    static void shortCircuit(Host host, Problems problems) {
        Conf conf = host.conf();
        String socket = "dfs.domain.socket.path";
        if (host.has(HdfsRoles.DATA_NODE)
                && Keys.known(host.version()).contains(socket)
                && !conf.has(socket)
                && !conf.is("dfs.client.use.legacy.blockreader.local", "true")) {
            conf.where("dfs.client.read.shortcircuit", "true")
                    .ifPresent(enabled -> problems.error(
                            "short-circuit",
                            enabled.place(),
                            "with " + enabled + " every client fails unless " + socket
                                    + " is set. Set it, say to /var/lib/hadoop-hdfs/dn_socket."));
        }
    }

    static void jobSettings(Host host, Problems problems) {
        Role worker = Catalog.jobSystem(host.version()).worker();
        if (host.has(worker) && !host.has(Catalog.jobSystem(host.version()).master())) {
            JOB_KEYS.stream()
                    .flatMap(key -> host.conf().get(key).stream())
                    .filter(value -> value.source()
                            .filter(property -> property.layer() == Layer.GROUP && !property.isFinal())
                            .isPresent())
                    .forEach(value -> problems.warning(
                            "job-setting-on-worker",
                            value.place(),
                            value.key() + " comes with each job, so on a " + worker.title()
                                    + " it counts only for jobs submitted there. Set it on the grid, or add hadoopFinal: "
                                    + value.key() + " to overrule every job."));
        }
    }
}
