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
final class SimilarHosts {
    // A number for each content, since hashing that again for every kind would cost more than the check.
    private final Map<List<Object>, Integer> numbersOfContents = new HashMap<>();
    private final IdentityHashMap<Group, Integer> numbersOfGroups = new IdentityHashMap<>();

    private SimilarHosts() {}

    /** Lists of kinds that differ only in the names and places of their groups, and in their racks. */
    static Collection<List<HostKinds.Kind>> among(List<HostKinds.Kind> kinds) {
        SimilarHosts numbering = new SimilarHosts();
        Map<List<Integer>, List<HostKinds.Kind>> similar = new LinkedHashMap<>();
        for (HostKinds.Kind kind : kinds) {
            similar.computeIfAbsent(numbering.signatureOf(kind), first -> new ArrayList<>())
                    .add(kind);
        }
        return similar.values();
    }

    private List<Integer> signatureOf(HostKinds.Kind kind) {
        List<Integer> signature = new ArrayList<>();
        Set<String> racks = new HashSet<>();
        for (Group group : kind.groups()) {
            signature.add(numbersOfGroups.computeIfAbsent(group, this::numberOfContent));
            group.rack().ifPresent(racks::add);
        }
        signature.add(racks.size());
        return signature;
    }

    private int numberOfContent(Group group) {
        List<Object> content = List.of(
                group.isMaster() ? group.name() : "",
                group.rack().isPresent(),
                group.declarations().ignoredChecks(),
                group.contentKey());
        return numbersOfContents.computeIfAbsent(content, first -> numbersOfContents.size());
    }
}
