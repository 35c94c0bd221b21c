package org.griddir.importer;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.griddir.model.HostSet;
import org.griddir.model.Role;
import org.griddir.spi.importer.DetectedMaster;

/** A group of the imported grid, before it gets a name that no other has. */
record UnnamedGroup(Set<Role> roles, HostSet hosts, Optional<String> nameservice, Set<ImportedItem> items) {
    static UnnamedGroup of(DetectedMaster master) {
        return new UnnamedGroup(Set.of(master.role()), master.hosts(), master.nameservice(), Set.of());
    }

    boolean canMergeWith(UnnamedGroup other) {
        return hosts.equals(other.hosts) && Collections.disjoint(roles, other.roles);
    }

    UnnamedGroup mergedWith(UnnamedGroup other) {
        Set<Role> allRoles = new TreeSet<>(roles);
        allRoles.addAll(other.roles);
        Set<ImportedItem> allItems = new LinkedHashSet<>(items);
        allItems.addAll(other.items);
        return new UnnamedGroup(allRoles, hosts, nameservice.or(other::nameservice), allItems);
    }

    String preferredName() {
        List<Role> masterRoles = roles.stream().filter(Role::isMaster).toList();
        String plural = hosts.size() > 1 ? "s" : "";
        if (masterRoles.size() == 1) {
            return masterRoles.get(0).title().toLowerCase(Locale.ROOT) + plural;
        }
        if (!masterRoles.isEmpty()) {
            return "master" + plural;
        }
        if (!roles.isEmpty()) {
            return "workers";
        }
        return hosts.size() == 1 ? hosts.names().get(0) : "hosts";
    }
}
