package org.griddir.resolve;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.griddir.config.Configuration;
import org.griddir.config.ConfigurationBuilder;
import org.griddir.config.Layer;
import org.griddir.config.Property;
import org.griddir.hadoop.KeyFamilies;
import org.griddir.hadoop.Keys;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Names;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.service.Catalog;
import org.griddir.spi.resolve.JobSystem;
import org.griddir.spi.resolve.MasterAddresses;
import org.griddir.spi.resolve.MasterGroups;

/** Which of a grid's job masters a host or client belongs to. */
final class JobMasterChoice {
    private final MasterGroups masters;
    private final List<Group> groups;
    private final Problems problems;
    private final JobSystem jobs;
    private final List<Group> candidates;

    /** @param groups the host's, by rising priority; none for a client */
    JobMasterChoice(MasterGroups masters, List<Group> groups, Problems problems) {
        this.masters = masters;
        this.groups = groups;
        this.problems = problems;
        this.jobs = Catalog.jobSystem(masters.layout().version());
        this.candidates = masters.with(jobs.master());
    }

    /** The host's own, the one that its groups name, the one at the address that it is given, or the only one. */
    Optional<Group> forHost() {
        Optional<Group> named = named();
        List<Group> own = groupsWith(jobs.master());
        if (!own.isEmpty()) {
            requireOne(own, named);
            return Optional.of(own.get(0));
        }
        Optional<Group> found = named.or(this::unnamed);
        if (found.isPresent() && !groupsWith(jobs.worker()).isEmpty()) {
            MasterAddresses.requireHost(found.get(), jobs.master(), problems);
        }
        return found.filter(master -> !master.hosts().isEmpty());
    }

    Optional<Group> forClient(Optional<String> name) {
        if (name.isEmpty()) {
            return forHost();
        }
        Group master = find(name.get())
                .orElseThrow(() -> Failure.wrong("grid " + masters.grid().name() + " has no " + title() + " \""
                        + name.get() + "\"." + alternatives(name.get())));
        return MasterAddresses.requireHost(master, jobs.master(), problems) ? Optional.of(master) : Optional.empty();
    }

    private Optional<Group> named() {
        List<Group> naming = new Priorities(groups, problems)
                .rising(group -> group.jobMaster().stream()
                        .map(reference -> new Priorities.Claim<>(
                                "their " + reference.role().title(),
                                reference.group().toLowerCase(Locale.ROOT),
                                reference.origin().place(),
                                group)));
        if (naming.isEmpty()) {
            return Optional.empty();
        }
        Group worker = naming.get(naming.size() - 1);
        Group.Reference reference = worker.jobMaster().orElseThrow();
        Optional<Group> master = find(reference.group());
        if (master.isEmpty()) {
            problems.error(
                    "dangling-master",
                    reference.origin().place(),
                    worker.name() + " names " + reference.role().title() + " \"" + reference.group() + "\", which grid "
                            + masters.grid().name() + " does not have." + alternatives(reference.group()));
        }
        return master;
    }

    private Optional<Group> unnamed() {
        if (candidates.size() < 2) {
            return candidates.stream().findFirst();
        }
        List<String> addresses = givenAddresses();
        List<Group> workers = groupsWith(jobs.worker());
        if (addresses.isEmpty()
                && !workers.isEmpty()
                && groups.stream().allMatch(group -> group.jobMaster().isEmpty())) {
            problems.error(
                    "ambiguous-master",
                    workers.get(0).place(),
                    workers.get(0).name() + " does not say which " + title() + " it reports to. Set "
                            + jobs.referenceAttribute() + " to one of: " + String.join(", ", namesOf(candidates)));
        }
        return addresses.stream()
                .flatMap(address -> masters.jobMasterAt(address, jobs.addressKeys()).stream())
                .findFirst();
    }

    /** The addresses of job masters that the grid and the host's groups set, those of the highest layer first. */
    private List<String> givenAddresses() {
        Grid grid = masters.grid();
        ConfigurationBuilder builder = new ConfigurationBuilder(masters.layout(), List.of(), grid.place());
        grid.declarations().properties().forEach(setting -> builder.put(Layer.GRID, setting));
        groups.forEach(
                group -> group.declarations().properties().forEach(setting -> builder.put(Layer.GROUP, setting)));
        Configuration given = builder.current();
        return jobs.addressKeys().stream()
                .flatMap(key -> given.family(key).stream())
                .filter(property -> isAddressKey(property.key()))
                .sorted(Comparator.comparing(Property::layer).reversed())
                .flatMap(property -> given.text(property.name()).stream())
                .toList();
    }

    // What follows an address key may be an id, or may make it another key that Hadoop knows.
    private boolean isAddressKey(String key) {
        HadoopVersion version = masters.layout().version();
        String base = KeyFamilies.base(key, version);
        return jobs.addressKeys().stream()
                .anyMatch(known -> Keys.spell(known, version).equals(base) && KeyFamilies.isRead(key, version));
    }

    private void requireOne(List<Group> own, Optional<Group> named) {
        Set<String> names = new LinkedHashSet<>(namesOf(own));
        named.ifPresent(master -> names.add(master.name()));
        if (names.size() > 1) {
            problems.error(
                    "ambiguous-master",
                    own.get(0).place(),
                    "a host of " + own.get(0).name() + " belongs to " + title() + "s " + String.join(" and ", names)
                            + ", but a conf dir can name only one. Take the host out of one of them.");
        }
    }

    private Optional<Group> find(String name) {
        return candidates.stream()
                .filter(group -> group.name().equalsIgnoreCase(name))
                .findFirst();
    }

    private String alternatives(String typed) {
        List<String> names = namesOf(candidates);
        if (names.isEmpty()) {
            return " It has no " + title() + " at all.";
        }
        return Names.didYouMean(typed, names) + " Its " + title() + "s are: " + String.join(", ", names);
    }

    private List<Group> groupsWith(Role role) {
        return groups.stream().filter(group -> group.has(role)).toList();
    }

    private String title() {
        return jobs.master().title();
    }

    private static List<String> namesOf(List<Group> groups) {
        return groups.stream().map(Group::name).toList();
    }
}
