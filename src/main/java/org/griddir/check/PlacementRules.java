package org.griddir.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.hadoop.Keys;
import org.griddir.model.Group;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.resolve.HostKinds;
import org.griddir.service.Catalog;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.service.mr1.Mr1Roles;
import org.griddir.service.yarn.YarnRoles;

/** Which roles the grid has, on how many hosts, and what is set on them. */
final class PlacementRules {
    private record Reader(Pattern keys, Role role) {
        Reader(String keys, Role role) {
            this(Pattern.compile(keys), role);
        }
    }

    /** Keys, as Hadoop 3 spells them, that one role alone reads. */
    private static final List<Reader> READERS = List.of(
            new Reader(
                    "dfs\\.datanode\\.(data\\.dir|du\\.reserved|handler\\.count|failed\\.volumes\\.tolerated|max\\.transfer\\.threads)",
                    HdfsRoles.DATA_NODE),
            new Reader("dfs\\.namenode\\.(name\\.dir|handler\\.count)|dfs\\.hosts(\\.exclude)?", HdfsRoles.NAME_NODE),
            new Reader("mapred(uce)?\\.tasktracker\\.(map|reduce)\\.tasks\\.maximum", Mr1Roles.TASK_TRACKER),
            new Reader("mapred\\.(capacity-scheduler|fairscheduler)\\..*", Mr1Roles.JOB_TRACKER),
            new Reader("yarn\\.nodemanager\\.(resource\\..*|local-dirs|log-dirs|aux-services)", YarnRoles.NODE_MANAGER),
            new Reader("yarn\\.scheduler\\.(capacity\\.|fair\\.|m..imum-allocation-).*", YarnRoles.RESOURCE_MANAGER));

    private PlacementRules() {}

    static void journalQuorum(Survey survey, Problems problems) {
        long count = survey.grid().hostsWith(HdfsRoles.JOURNAL_NODE).size();
        if (count > 0 && (count < 3 || count % 2 == 0)) {
            problems.warning(
                    "quorum",
                    survey.grid().groupsWith(HdfsRoles.JOURNAL_NODE).get(0).place(),
                    "HDFS stops without a majority of its JournalNodes, and "
                            + (count < 3
                                    ? "with " + count + " it survives no failure"
                                    : count + " survive no more failures than " + (count - 1) + " do")
                            + ". Use 3 or 5.");
        }
    }

    static void standbys(Survey survey, Problems problems) {
        List<Group> nameNodes = survey.grid().groupsWith(HdfsRoles.NAME_NODE);
        if (!HadoopFeature.HIGH_AVAILABILITY.isIn(survey.version()) || nameNodes.isEmpty()) {
            return;
        }
        if (nameNodes.stream().allMatch(group -> group.hosts().size() > 1)) {
            survey.grid()
                    .groupsWith(HdfsRoles.SECONDARY_NAME_NODE)
                    .forEach(group -> problems.error(
                            "role-placement",
                            group.place(),
                            "a SecondaryNameNode refuses to run beside a standby NameNode, which makes the checkpoints. Take that role from group "
                                    + group.name() + "."));
        }
        nameNodes.stream()
                .filter(group -> group.hosts().size() > 2 && !HadoopFeature.MANY_STANDBYS.isIn(survey.version()))
                .forEach(group -> problems.error(
                        "role-placement",
                        group.place(),
                        "Hadoop " + survey.version() + " takes two NameNodes in a nameservice, and group "
                                + group.name() + " has " + group.hosts().size() + ". Keep two."));
        if (survey.hostsWith(HdfsRoles.NAME_NODE).stream()
                .allMatch(host -> NameserviceRules.withStandby(host.conf()).isEmpty())) {
            survey.grid()
                    .groupsWith(HdfsRoles.JOURNAL_NODE)
                    .forEach(
                            group -> problems.warning(
                                    "role-placement",
                                    group.place(),
                                    "the JournalNodes of group " + group.name()
                                            + " serve no standby NameNode. List a second host in the NameNode's group, or drop the role."));
        }
    }

    static void mastersWithoutWorkers(Survey survey, Problems problems) {
        if (survey.countOf(HdfsRoles.DATA_NODE) == 0) {
            survey.grid()
                    .groupsWith(HdfsRoles.NAME_NODE)
                    .forEach(group -> withoutWorkers(group, HdfsRoles.DATA_NODE, "nothing can be written", problems));
        }
        Role worker = Catalog.jobSystem(survey.version()).worker();
        // A worker whose master could not be told has its own finding.
        if (survey.hostsWith(worker).stream()
                .allMatch(host -> host.config().jobMaster().isPresent())) {
            survey.jobClusters().stream()
                    .filter(cluster -> cluster.workers().isEmpty())
                    .forEach(cluster -> withoutWorkers(cluster.group(), worker, "its jobs wait for ever", problems));
        }
    }

    private static void withoutWorkers(Group master, Role worker, String effect, Problems problems) {
        problems.warning(
                "no-workers",
                master.place(),
                "no " + worker.title() + " reports to " + master.name() + ", so " + effect
                        + ". Add hosts with objectClass " + worker.objectClass() + ".");
    }

    static void misplacedKeys(Survey survey, Problems problems) {
        Map<String, Set<Role>> rolesOfHosts = new HashMap<>();
        for (HostKinds.Kind kind : survey.kinds()) {
            List<Role> roles = kind.groups().stream()
                    .flatMap(group -> group.roles().stream())
                    .toList();
            kind.groups()
                    .forEach(group -> rolesOfHosts
                            .computeIfAbsent(group.name(), first -> new TreeSet<>())
                            .addAll(roles));
        }
        for (Group group : survey.grid().groups()) {
            Set<Role> roles = rolesOfHosts.getOrDefault(group.name(), new TreeSet<>(Catalog.roles()));
            group.declarations().properties().stream()
                    .filter(setting -> !setting.typed())
                    .forEach(setting -> READERS.stream()
                            .filter(reader -> !roles.contains(reader.role())
                                    && survey.version().has(reader.role()))
                            .filter(reader -> reader.keys()
                                    .matcher(Keys.spell(setting.key(), HadoopVersion.THREE))
                                    .matches())
                            .forEach(reader -> problems.warning(
                                    "misplaced-key",
                                    setting.origin().place(),
                                    "only a " + reader.role().title() + " reads " + setting.key()
                                            + ", and no host of group " + group.name()
                                            + " is one. Move it to the grid, or to such a group.")));
        }
    }

    static void systemDirs(Survey survey, Problems problems) {
        Map<String, String> users = new HashMap<>();
        for (Host tracker : survey.hostsWith(Mr1Roles.JOB_TRACKER)) {
            String group = tracker.groupWith(Mr1Roles.JOB_TRACKER).orElseThrow().name();
            tracker.conf().get("mapred.system.dir").ifPresent(dir -> {
                String path = dir.text()
                        .strip()
                        .replaceFirst("^hdfs://[^/]*", "")
                        .replaceAll("/+", "/")
                        .replaceFirst("/$", "");
                String first = users.computeIfAbsent(path, unused -> group);
                if (!first.equals(group) && !path.startsWith("file:")) {
                    problems.error(
                            "shared-system-dir",
                            dir.place(),
                            "JobTrackers " + first + " and " + group + " share " + dir
                                    + ", and the second to start wipes the first one's jobs. Give each its own mapred-system-dir.");
                }
            });
        }
    }
}
