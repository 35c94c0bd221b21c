package org.griddir.model;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Hosts that share roles and settings.
 *
 * @param jobMaster the group of job masters that its workers report to, where it names one
 */
public record Group(
        String name,
        Place place,
        Set<Role> roles,
        HostSet hosts,
        int priority,
        Optional<String> rack,
        Optional<String> nameservice,
        Optional<Reference> jobMaster,
        Declarations declarations) {
    /** The bare name of a group of the same grid that has the given role. */
    public record Reference(Role role, String group, Origin origin) {}

    public Group {
        roles = Collections.unmodifiableSet(new TreeSet<>(roles));
    }

    public boolean has(Role role) {
        return roles.contains(role);
    }

    public boolean isMaster() {
        for (Role role : roles) {
            if (role.isMaster()) {
                return true;
            }
        }
        return false;
    }

    /** Equal for groups that give their hosts the same, whatever their names, hosts, racks and origins. */
    public List<Object> contentKey() {
        return List.of(
                roles,
                priority,
                nameservice,
                jobMaster.map(Reference::group),
                declarations.properties().stream()
                        .map(setting -> List.of(setting.file(), setting.key(), setting.value(), setting.typed()))
                        .toList(),
                declarations.finalKeys(),
                declarations.variables().stream()
                        .map(variable -> List.of(variable.name(), variable.value()))
                        .toList(),
                declarations.files().stream()
                        .map(file -> List.of(file.name(), file.content(), file.access()))
                        .toList(),
                declarations.tuning(),
                declarations.reservedMemory());
    }

    public Group withDeclarations(Declarations newDeclarations) {
        return new Group(name, place, roles, hosts, priority, rack, nameservice, jobMaster, newDeclarations);
    }

    public Group withHosts(HostSet newHosts) {
        return new Group(name, place, roles, newHosts, priority, rack, nameservice, jobMaster, declarations);
    }
}
