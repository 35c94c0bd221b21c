package org.griddir.check;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.griddir.model.Group;
import org.griddir.resolve.HostKinds;

/** Sorts kinds of host by what they get, so that racks, or one entry for each host, do not multiply the work. */
final class Lookalikes {
    private Lookalikes() {}

    /** Lists of kinds that differ only in the names and places of their groups, and in their racks. */
    static Collection<List<HostKinds.Kind>> among(List<HostKinds.Kind> kinds) {
        Map<List<Object>, List<HostKinds.Kind>> alike = new LinkedHashMap<>();
        for (HostKinds.Kind kind : kinds) {
            long racks = kind.groups().stream()
                    .flatMap(group -> group.rack().stream())
                    .distinct()
                    .count();
            List<Object> content = List.of(
                    racks, kind.groups().stream().map(Lookalikes::content).toList());
            alike.computeIfAbsent(content, first -> new ArrayList<>()).add(kind);
        }
        return alike.values();
    }

    private static List<Object> content(Group group) {
        return List.of(
                group.isMaster() ? group.name() : "",
                group.rack().isPresent(),
                group.declarations().ignoredChecks(),
                group.gist());
    }
}
