package org.griddir.check;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.model.ConfigFile;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.service.mr1.Mr1Roles;
import org.griddir.service.yarn.YarnRoles;

/** Keys that name a file of the conf dir. The host's local-dir may still supply it, so these only warn. */
final class FileRules {
    private record Use(String key, Role reader, boolean isRun, String effect) {}

    private static final String ADMITS_ALL = "every host is admitted, or the master does not start";

    private static final List<Use> USES = List.of(
            new Use("dfs.hosts", HdfsRoles.NAME_NODE, false, ADMITS_ALL),
            new Use("mapred.hosts", Mr1Roles.JOB_TRACKER, false, ADMITS_ALL),
            new Use("yarn.resourcemanager.nodes.include-path", YarnRoles.RESOURCE_MANAGER, false, ADMITS_ALL),
            new Use("dfs.hosts.exclude", HdfsRoles.NAME_NODE, false, "a refresh or a failover fails"),
            new Use("mapred.hosts.exclude", Mr1Roles.JOB_TRACKER, false, "a refresh fails"),
            new Use(
                    "yarn.resourcemanager.nodes.exclude-path",
                    YarnRoles.RESOURCE_MANAGER,
                    false,
                    "a refresh or a failover fails"),
            new Use(
                    "yarn.scheduler.fair.allocation.file",
                    YarnRoles.RESOURCE_MANAGER,
                    false,
                    "the queues are not read"),
            new Use("mapred.fairscheduler.allocation.file", Mr1Roles.JOB_TRACKER, false, "the pools are not read"),
            new Use("net.topology.script.file.name", HdfsRoles.NAME_NODE, true, "every host is in the default rack"),
            new Use("mapred.healthChecker.script.path", Mr1Roles.TASK_TRACKER, true, "health is never checked"),
            new Use(
                    "yarn.nodemanager.health-checker.script.path",
                    YarnRoles.NODE_MANAGER,
                    true,
                    "health is never checked"));

    private static final Pattern IN_CONF_DIR =
            Pattern.compile("(?:\\$\\{griddir\\.conf\\.dir}|/etc/hadoop/conf)/+([^/$]+)");

    private FileRules() {}

    static void namedFiles(Host host, Problems problems) {
        for (Use use : USES) {
            host.conf()
                    .partly(use.key(), "")
                    .filter(value -> host.has(use.reader()) && value.isWritten())
                    .ifPresent(value -> {
                        Matcher path = IN_CONF_DIR.matcher(value.text().strip());
                        if (path.matches()) {
                            fault(use, host.file(path.group(1)), path.group(1))
                                    .ifPresent(fault -> problems.warning(
                                            "missing-file",
                                            value.place(),
                                            value.key() + " names " + path.group(1) + ", " + fault));
                        }
                    });
        }
    }

    private static Optional<String> fault(Use use, Optional<ConfigFile> file, String name) {
        if (file.isEmpty()) {
            return Optional.of("which the " + use.reader().title() + " does not get, so " + use.effect()
                    + ". Add a file entry cn=" + name + ", or put the file in its local-dir.");
        }
        if (use.isRun() && (file.get().access().mode() & 0111) == 0) {
            return Optional.of("which cannot be run, so " + use.effect() + ". Give its entry hadoopFileMode: 0755.");
        }
        return use.effect().equals(ADMITS_ALL) && file.get().content().text().isBlank()
                ? Optional.of(
                        "which is empty, so every host is admitted. List the hosts, or use hadoopAdmitListedOnly.")
                : Optional.empty();
    }
}
