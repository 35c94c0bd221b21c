package org.griddir.service.hdfs.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.model.Group;
import org.griddir.model.Problems;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.spi.check.CheckedGrid;
import org.griddir.spi.check.IdleMasterRule;
import org.griddir.spi.check.Wording;

/** Which of HDFS's roles the grid has, on how many hosts, and in which racks. */
final class PlacementRules {
    private static final Pattern ONE_STANDBY_ONLY = Pattern.compile("2\\.\\d(\\D.*)?");

    private PlacementRules() {}

    static void check(CheckedGrid grid, Problems problems) {
        List<Group> nameNodes = grid.grid().groupsWith(HdfsRoles.NAME_NODE);
        if (HadoopFeature.HIGH_AVAILABILITY.isIn(grid.version()) && !nameNodes.isEmpty()) {
            checkStandbys(grid, nameNodes, problems);
        }
        if (grid.countInService(HdfsRoles.DATA_NODE) == 0) {
            for (Group group : nameNodes) {
                IdleMasterRule.report(group, HdfsRoles.DATA_NODE, "nothing can be written", problems);
            }
        }
        checkRacks(grid, problems);
    }

    private static void checkStandbys(CheckedGrid grid, List<Group> nameNodes, Problems problems) {
        if (nameNodes.stream().allMatch(group -> group.hosts().size() > 1)) {
            for (Group group : grid.grid().groupsWith(HdfsRoles.SECONDARY_NAME_NODE)) {
                problems.error(
                        "role-placement",
                        group.place(),
                        "a SecondaryNameNode refuses to run beside a standby NameNode, which makes the checkpoints."
                                + " Take that role from group " + group.name() + ".");
            }
        }
        String release = grid.grid().version().orElse("");
        for (Group group : nameNodes) {
            if (group.hosts().size() > 2 && ONE_STANDBY_ONLY.matcher(release).matches()) {
                problems.error(
                        "role-placement",
                        group.place(),
                        "Hadoop " + release + " takes two NameNodes in a nameservice, and group " + group.name()
                                + " has " + group.hosts().size() + ". Keep two, or move to 2.10.");
            }
        }
        boolean hasStandby = grid.hostsWith(HdfsRoles.NAME_NODE).stream()
                .anyMatch(host ->
                        !new NameserviceKeys(host.configuration()).withStandby().isEmpty());
        if (!hasStandby) {
            for (Group group : grid.grid().groupsWith(HdfsRoles.JOURNAL_NODE)) {
                problems.warning(
                        "role-placement",
                        group.place(),
                        "the JournalNodes of group " + group.name()
                                + " serve no standby NameNode. List a second host in the NameNode's group, or drop the role.");
            }
        }
    }

    private static void checkRacks(CheckedGrid grid, Problems problems) {
        SortedMap<Long, Group> groupsByDepth = new TreeMap<>();
        List<String> withoutRack = new ArrayList<>();
        for (CheckedGrid.SameGroups membership : grid.memberships()) {
            if (!membership.has(HdfsRoles.DATA_NODE)) {
                continue;
            }
            Optional<Group> decider = membership.groups().stream()
                    .filter(group -> group.rack().isPresent())
                    .max(Comparator.comparingInt(Group::priority));
            if (decider.isPresent()) {
                groupsByDepth.putIfAbsent(depthOf(decider.get().rack().orElseThrow()), decider.get());
            } else {
                withoutRack.addAll(membership.hosts().names());
            }
        }
        List<Group> groups = List.copyOf(groupsByDepth.values());
        if (groups.size() > 1) {
            problems.error(
                    "rack",
                    groups.get(1).place(),
                    "racks " + groups.get(0).rack().orElseThrow() + " and "
                            + groups.get(1).rack().orElseThrow()
                            + " differ in depth, and the NameNode turns away the DataNodes of whichever comes second."
                            + " Give all racks the same number of parts.");
        } else if (!groups.isEmpty() && !withoutRack.isEmpty()) {
            problems.warning(
                    "rack",
                    grid.grid().groupsOf(withoutRack.get(0)).get(0).place(),
                    "other DataNodes have a rack, but " + Wording.some(withoutRack)
                            + " would be in the default one, which HDFS takes for a rack of its own. List each in a group with hadoopRack.");
        }
    }

    private static long depthOf(String rack) {
        return Stream.of(rack.split("/")).filter(part -> !part.isEmpty()).count();
    }
}
