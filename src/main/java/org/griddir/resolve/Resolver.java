package org.griddir.resolve;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.griddir.hadoop.Daemon;
import org.griddir.model.ConfigFile;
import org.griddir.model.Declarations;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.model.Setting;

/** From a grid to what one host or client gets. What cannot be resolved is a {@link Failure} that lists its problems. */
public final class Resolver {
    private Resolver() {}

    public static HostConfig resolve(Grid grid, String host, Machine machine) {
        Problems problems = new Problems();
        HostConfig config = resolve(grid, host, machine, problems);
        problems.throwIfErrors();
        return config;
    }

    /** Resolves as much as it can, and adds what it cannot to the problems. */
    public static HostConfig resolve(Grid grid, String host, Machine machine, Problems problems) {
        return resolve(Masters.of(grid), grid.groupsOf(host), host.toLowerCase(Locale.ROOT), machine, problems);
    }

    /** For a client of the named job master; with no name, of the grid's only one, or of none if it has several. */
    public static ClientConfig forClient(Grid grid, Optional<String> jobMaster) {
        Problems problems = new Problems();
        ClientConfig config = ClientResolver.resolve(grid, jobMaster, problems);
        problems.throwIfErrors();
        return config;
    }

    static HostConfig resolve(Masters masters, List<Group> ownGroups, String host, Machine machine, Problems problems) {
        List<Group> groups = ownGroups.stream()
                .sorted(Comparator.comparingInt(Group::priority))
                .toList();
        Subject subject = new Subject(masters, Optional.of(host), groups, machine.confDir());
        requireRoles(subject, problems);
        Optional<Group> jobMaster = JobMasters.ofHost(subject, problems);

        Draft draft = declared(subject, jobMaster, machine, problems);
        deriveAddresses(subject, draft, jobMaster, problems);
        jobMaster.ifPresent(new QueueShares(subject, draft)::derive);
        List<ConfigFile> derived = new ArrayList<>(new HostLists(subject, draft).derive());
        derived.addAll(Racks.derive(subject, draft));
        Tuning.of(subject, problems)
                .ifPresent(tuning -> tuning.fill(
                        draft, machine.hardware().get(), subject.grid().place(), problems));
        List<ConfigFile> files = new WholeFiles(subject, draft, problems).layered(derived, machine.local());

        return new HostConfig(
                subject.grid(),
                host,
                groups,
                jobMaster,
                new Priorities(groups, problems).highest("hadoopRack", Group::rack),
                daemons(subject, draft),
                draft.finish(),
                Environment.of(subject, problems),
                files,
                machine.local().xmlFiles().stream()
                        .collect(Collectors.toMap(LocalLayer.XmlFile::name, LocalLayer.XmlFile::access)));
    }

    static void deriveAddresses(Subject subject, Draft draft, Optional<Group> jobMaster, Problems problems) {
        new HdfsRules(subject, draft, problems).derive();
        YarnRules yarn = new YarnRules(subject, draft, problems);
        jobMaster.ifPresent(
                subject.version().has(Role.JOB_TRACKER)
                        ? new JobTrackerRules(subject, draft, problems)::derive
                        : yarn::derive);
        JobMasters.historyServer(subject, jobMaster).ifPresent(yarn::deriveHistory);
    }

    /** The layers that people wrote: the grid, what masters publish, the host's groups and its local dir. */
    private static Draft declared(Subject subject, Optional<Group> jobMaster, Machine machine, Problems problems) {
        Draft draft = new Draft(subject.version());
        Declarations grid = subject.grid().declarations();
        grid.properties().forEach(setting -> draft.put(Layer.GRID, subject.fillIn(setting)));
        grid.finalKeys().forEach(draft::markFinal);
        Published.addTo(draft, subject, jobMaster);
        List<Setting> settings = ofGroups(subject, problems);
        settings.forEach(setting -> draft.put(Layer.GROUP, setting));
        subject.groups().forEach(group -> group.declarations().finalKeys().forEach(draft::markFinal));
        for (LocalLayer.XmlFile file : machine.local().xmlFiles()) {
            for (Setting setting : file.properties()) {
                draft.put(
                        Layer.LOCAL,
                        new Setting(Optional.of(file.name()), setting.key(), setting.value(), false, setting.origin()));
            }
            file.finalKeys().forEach(key -> draft.markFinal(file.name() + ":" + key));
        }
        Disks.expand(settings, subject.version(), draft, machine, problems);
        return draft;
    }

    private static List<Setting> ofGroups(Subject subject, Problems problems) {
        return new Priorities(subject.groups(), problems)
                .rising(group -> group.declarations().properties().stream()
                        .map(subject::fillIn)
                        .map(setting -> new Priorities.Claim<>(
                                Draft.identityOf(setting, subject.version()),
                                setting.value(),
                                setting.origin().place(),
                                setting)));
    }

    private static void requireRoles(Subject subject, Problems problems) {
        for (Group group : subject.groups()) {
            for (Role role : group.roles()) {
                if (!subject.version().has(role)) {
                    problems.error(
                            "role-not-in-version",
                            group.place(),
                            group.name() + " is a " + role.objectClass() + ", but grid "
                                    + subject.grid().name() + " runs Hadoop "
                                    + subject.version() + ", which has no " + role.title()
                                    + ". Change the role, or the grid's hadoopVersion.");
                }
            }
        }
    }

    private static List<Daemon> daemons(Subject subject, Draft draft) {
        return Stream.of(Daemon.values())
                .filter(daemon -> subject.has(daemon.role()))
                .filter(daemon ->
                        daemon != Daemon.FAILOVER_CONTROLLER || NameserviceRules.failsOverAutomatically(draft))
                .toList();
    }
}
