package org.griddir.resolve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.griddir.hadoop.Audience;
import org.griddir.hadoop.HadoopVersion;
import org.griddir.hadoop.Keys;
import org.griddir.model.Failure;
import org.griddir.model.Group;
import org.griddir.model.Names;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.model.Setting;

/** Which JobTracker or ResourceManager a host or client belongs to. */
final class JobMasters {
    private static final List<String> ADDRESS_KEYS =
            List.of("mapred.job.tracker", "yarn.resourcemanager.hostname", "yarn.resourcemanager.address");

    private JobMasters() {}

    /** The host's own, the one that its groups name, the one at the address that it is given, or the only one. */
    static Optional<Group> ofHost(Subject subject, Problems problems) {
        Role role = subject.version().jobMaster();
        Optional<Group> named = named(subject, problems);
        List<Group> own =
                subject.groups().stream().filter(group -> group.has(role)).toList();
        if (!own.isEmpty()) {
            requireOne(
                    Stream.concat(own.stream(), named.stream())
                            .map(Group::name)
                            .distinct()
                            .toList(),
                    own.get(0),
                    role,
                    problems);
            return Optional.of(own.get(0));
        }
        boolean needed = subject.has(subject.version().jobWorker());
        Optional<Group> found = named.or(() -> unnamed(subject, needed, problems));
        return needed
                ? found.filter(master -> Masters.requireHost(master, role, problems))
                : found.filter(master -> !master.hosts().isEmpty());
    }

    static Optional<Group> ofClient(Subject client, Optional<String> name, Problems problems) {
        Role role = client.version().jobMaster();
        if (name.isEmpty()) {
            return unnamed(client, false, problems)
                    .filter(master -> !master.hosts().isEmpty());
        }
        Group master = find(client, name.get())
                .orElseThrow(() -> Failure.wrong("grid " + client.grid().name() + " has no " + role.title() + " \""
                        + name.get() + "\"." + alternatives(client, name.get())));
        return Optional.of(master).filter(found -> Masters.requireHost(found, role, problems));
    }

    /** The subject's own HistoryServer group, else the one beside its ResourceManager, else the grid's first. */
    static Optional<Group> historyServer(Subject subject, Optional<Group> jobMaster) {
        List<Group> servers = subject.masters().with(Role.HISTORY_SERVER);
        List<String> near = Stream.concat(
                        subject.host().stream(), jobMaster.stream().flatMap(master -> master.hosts().names().stream()))
                .toList();
        return Stream.concat(
                        near.stream()
                                .flatMap(host -> servers.stream()
                                        .filter(server -> server.hosts().contains(host))),
                        servers.stream().filter(server -> !server.hosts().isEmpty()))
                .findFirst();
    }

    /** Sets the master's address where none is set, or where the grid's entry points at another of its masters. */
    static void deriveAddress(Subject subject, Draft draft, Group master, Setting address) {
        boolean pointsElsewhere = draft.find(address.key())
                .filter(set -> set.layer() == Layer.GRID)
                .flatMap(set -> at(set.value(), subject.masters()))
                .filter(other -> !other.name().equals(master.name()))
                .isPresent();
        if (pointsElsewhere) {
            draft.put(Layer.PUBLISHED, address);
        } else {
            draft.derive(address.key(), address.value(), address.origin());
        }
    }

    private static Optional<Group> named(Subject subject, Problems problems) {
        List<Group> naming = new Priorities(subject.groups(), problems)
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
        Optional<Group> master = find(subject, reference.group());
        if (master.isEmpty()) {
            problems.error(
                    "dangling-master",
                    reference.origin().place(),
                    worker.name() + " names " + reference.role().title() + " \"" + reference.group() + "\", which grid "
                            + subject.grid().name() + " does not have." + alternatives(subject, reference.group()));
        }
        return master;
    }

    private static Optional<Group> unnamed(Subject subject, boolean needed, Problems problems) {
        Role role = subject.version().jobMaster();
        List<Group> masters = subject.masters().with(role);
        if (masters.size() == 1) {
            return Optional.of(masters.get(0));
        }
        List<String> addresses = declaredAddresses(subject);
        boolean named =
                subject.groups().stream().anyMatch(group -> group.jobMaster().isPresent());
        if (needed && !named && addresses.isEmpty() && !masters.isEmpty()) {
            Group worker = subject.groups().stream()
                    .filter(group -> group.has(subject.version().jobWorker()))
                    .findFirst()
                    .orElseThrow();
            problems.error(
                    "ambiguous-master",
                    worker.place(),
                    worker.name() + " does not say which " + role.title() + " it reports to. Set "
                            + (role == Role.JOB_TRACKER ? "mapred-job-tracker" : "hadoopResourceManagerRef")
                            + " to one of: " + String.join(", ", names(subject)));
        }
        return addresses.stream()
                .flatMap(address -> at(address, subject.masters()).stream())
                .findFirst();
    }

    /** The job master at an address; of two on one host, the one that declares that port. */
    private static Optional<Group> at(String address, Masters masters) {
        Comparator<Group> byPort = Comparator.comparing(group -> ADDRESS_KEYS.stream()
                .noneMatch(key ->
                        masters.declared(group, key).filter(address::equals).isPresent()));
        return Masters.hostIn(address)
                .flatMap(host -> masters.with(masters.version().jobMaster()).stream()
                        .filter(group -> Masters.listedAs(host, group.hosts()).isPresent())
                        .min(byPort));
    }

    /** The strongest first. */
    private static List<String> declaredAddresses(Subject subject) {
        List<Setting> settings = new ArrayList<>(subject.grid().declarations().properties());
        subject.groups().forEach(group -> settings.addAll(group.declarations().properties()));
        Collections.reverse(settings);
        return settings.stream()
                .filter(setting -> isAddressKey(setting.key(), subject.version()))
                .map(setting -> setting.value().strip())
                .toList();
    }

    private static boolean isAddressKey(String key, HadoopVersion version) {
        String spelt = Keys.spell(key, version);
        return Audience.isPublishedBy(version.jobMaster(), key)
                && ADDRESS_KEYS.stream()
                        .anyMatch(known ->
                                spelt.equals(known) || (known.startsWith("yarn.") && spelt.startsWith(known + ".")));
    }

    private static void requireOne(List<String> names, Group own, Role role, Problems problems) {
        if (names.size() > 1) {
            problems.error(
                    "ambiguous-master",
                    own.place(),
                    "a host of " + own.name() + " belongs to " + role.title() + "s " + String.join(" and ", names)
                            + ", but a conf dir can name only one. Take the host out of one of them.");
        }
    }

    private static Optional<Group> find(Subject subject, String name) {
        return subject.masters().with(subject.version().jobMaster()).stream()
                .filter(group -> group.name().equalsIgnoreCase(name))
                .findFirst();
    }

    private static String alternatives(Subject subject, String typed) {
        List<String> names = names(subject);
        String title = subject.version().jobMaster().title();
        return names.isEmpty()
                ? " It has no " + title + " at all."
                : Names.didYouMean(typed, names) + " Its " + title + "s are: " + String.join(", ", names);
    }

    private static List<String> names(Subject subject) {
        return subject.masters().with(subject.version().jobMaster()).stream()
                .map(Group::name)
                .toList();
    }
}
