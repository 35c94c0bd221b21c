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

/** A group that has no name yet. */
record Team(Set<Role> roles, HostSet hosts, Optional<String> nameservice, Set<Item> items) {
    static Team of(Post post) {
        return new Team(Set.of(post.role()), post.hosts(), post.nameservice(), Set.of());
    }

    /** Whether one group can stand for both. */
    boolean fits(Team other) {
        return hosts.equals(other.hosts) && Collections.disjoint(roles, other.roles);
    }

    Team with(Team other) {
        Set<Role> allRoles = new TreeSet<>(roles);
        allRoles.addAll(other.roles);
        Set<Item> allItems = new LinkedHashSet<>(items);
        allItems.addAll(other.items);
        return new Team(allRoles, hosts, nameservice.or(other::nameservice), allItems);
    }

    String usualName() {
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
