package org.griddir.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.griddir.model.Group;
import org.griddir.model.Problems;
import org.griddir.resolve.HostKinds;
import org.griddir.service.hdfs.HdfsRoles;

/** The tree of racks. */
final class RackRules {
    private RackRules() {}

    static void depths(Survey survey, Problems problems) {
        SortedMap<Long, Group> byDepth = new TreeMap<>();
        List<String> unracked = new ArrayList<>();
        for (HostKinds.Kind kind : survey.kinds()) {
            if (kind.groups().stream().anyMatch(group -> group.has(HdfsRoles.DATA_NODE))) {
                kind.groups().stream()
                        .filter(group -> group.rack().isPresent())
                        .max(Comparator.comparingInt(Group::priority))
                        .ifPresentOrElse(
                                group -> byDepth.putIfAbsent(depth(group), group),
                                () -> unracked.addAll(kind.hosts().names()));
            }
        }
        if (byDepth.size() > 1) {
            List<Group> groups = List.copyOf(byDepth.values());
            problems.error(
                    "rack",
                    groups.get(1).place(),
                    "racks " + groups.get(0).rack().orElseThrow() + " and "
                            + groups.get(1).rack().orElseThrow()
                            + " differ in depth, and the NameNode turns away the DataNodes of whichever comes second. Give all racks the same number of parts.");
        } else if (!byDepth.isEmpty() && !unracked.isEmpty()) {
            problems.warning(
                    "rack",
                    survey.grid().groupsOf(unracked.get(0)).get(0).place(),
                    "other DataNodes have a rack, but " + Phrases.some(unracked)
                            + " would be in the default one, which HDFS takes for a rack of its own. List each in a group with hadoopRack.");
        }
    }

    private static long depth(Group group) {
        return Stream.of(group.rack().orElseThrow().split("/"))
                .filter(part -> !part.isEmpty())
                .count();
    }
}
