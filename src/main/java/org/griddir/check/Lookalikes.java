package org.griddir.check;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.griddir.model.Group;
import org.griddir.resolve.HostKinds;

/** Sorts kinds of host by what they get, so that racks, or one entry for each host, do not multiply the work. */
final class Lookalikes {
    private Lookalikes() {}

    /** Lists of kinds that differ only in the names and places of their groups, and in their racks. */
    static Collection<List<HostKinds.Kind>> among(List<HostKinds.Kind> kinds) {
        Map<List<Object>, List<HostKinds.Kind>> alike = new LinkedHashMap<>();
        // A number for each content, since hashing that again for every kind would cost more than the check.
        Map<Object, Integer> numbers = new HashMap<>();
        IdentityHashMap<Group, Integer> contents = new IdentityHashMap<>();
        for (HostKinds.Kind kind : kinds) {
            List<Object> key = new ArrayList<>();
            Set<String> racks = new HashSet<>();
            for (Group group : kind.groups()) {
                key.add(contents.computeIfAbsent(
                        group, first -> numbers.computeIfAbsent(content(group), unseen -> numbers.size())));
                group.rack().ifPresent(racks::add);
            }
            key.add(racks.size());
            alike.computeIfAbsent(key, first -> new ArrayList<>()).add(kind);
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
