package org.griddir.fleet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.griddir.client.Client;
import org.griddir.client.ClientDir;
import org.griddir.daemon.AdminCalls;
import org.griddir.daemon.JobRecovery;
import org.griddir.daemon.NamespaceCalls;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.model.Role;
import org.griddir.os.ProgramResult;
import org.griddir.resolve.Machine;
import org.griddir.resolve.Resolver;
import org.griddir.service.Catalog;
import org.griddir.service.hadoop.HadoopLauncher;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.service.yarn.YarnDaemons;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.Launch;

/** Asks and tells a grid's masters, on their own hosts, where the daemon's user is Hadoop's superuser. */
final class Masters {
    private static final Pattern NEW_SEGMENT = Pattern.compile("New segment starts at txid (\\d{1,18})");

    private final Grid grid;
    private final Settings settings;
    private final RemoteShell shell;

    /** For each NameNode group, the ways to ask for its report, the one that last worked first. */
    private final List<List<Function<Launch, ProgramResult>>> routes = new ArrayList<>();

    Masters(Grid grid, Settings settings, RemoteShell shell) {
        this.grid = grid;
        this.settings = settings;
        this.shell = shell;
        for (Group group : nameNodeGroups()) {
            List<Function<Launch, ProgramResult>> ways = new ArrayList<>();
            group.hosts().names().forEach(host -> ways.add(call -> shell.admin(host, HdfsDaemons.NAME_NODE, call)));
            ways.add(this::runHere);
            routes.add(ways);
        }
    }

    /** One for each nameservice. */
    List<NodeReport> reports() {
        List<Group> groups = nameNodeGroups();
        return IntStream.range(0, groups.size())
                .mapToObj(index -> report(groups.get(index), routes.get(index)))
                .toList();
    }

    /** Reads every file's metadata, which takes long on a large grid. One for each nameservice. */
    List<FileScan> scans(List<NodeReport> reports) {
        List<Group> groups = nameNodeGroups();
        List<FileScan> scans = new ArrayList<>();
        for (int index = 0; index < groups.size(); index++) {
            scans.add(FileScan.run(
                    new NamespaceCalls(
                            configOf(groups.get(index).hosts().names().get(0))),
                    reports.get(index).striped().isPresent(),
                    routes.get(index).get(0)));
        }
        return scans;
    }

    boolean isActive(String host, Daemon daemon) {
        return stateOf(host, daemon) == ServiceState.ACTIVE;
    }

    ServiceState stateOf(String host, Daemon daemon) {
        return callsOf(host)
                .serviceState(daemon)
                .map(call -> ServiceState.parse(shell.admin(host, daemon, call).output()))
                .orElse(ServiceState.UNKNOWN);
    }

    /** @param answer what the host's status says, measured against the directory */
    boolean recoversJobs(String host, HostAnswer answer) {
        if (answer.changed().stream().anyMatch(JobRecovery::dependsOn)) {
            return false;
        }
        String said = shell.admin(host, YarnDaemons.RESOURCE_MANAGER, List.of(JobRecovery.QUERY))
                .output();
        if (said.contains(JobRecovery.OFF)) {
            return false;
        }
        return said.contains(JobRecovery.ON) || JobRecovery.isConfigured(configOf(host));
    }

    boolean hasLeftSafeMode(String host) {
        return shell.admin(host, HdfsDaemons.NAME_NODE, callsOf(host).safeMode())
                .output()
                .contains("Safe mode is OFF");
    }

    void failOver(String from, String to) {
        ProgramResult outcome = callsOf(from)
                .failoverTo(callsOf(to))
                .map(call -> shell.admin(from, HdfsDaemons.NAME_NODE, call))
                .orElse(new ProgramResult(1, "they are no HA pair"));
        if (!outcome.succeeded()) {
            throw Failure.wrong("the NameNode did not fail over from " + from + " to " + to + "." + outcome.ending());
        }
    }

    /** The first transaction of the new segment. Empty if none of these NameNodes could have the active one start it. */
    OptionalLong rollEdits(HostSet nameNodes) {
        for (String host : nameNodes.names()) {
            Matcher segment = NEW_SEGMENT.matcher(
                    shell.admin(host, HdfsDaemons.NAME_NODE, callsOf(host).rollEdits())
                            .output());
            if (segment.find()) {
                return OptionalLong.of(Long.parseLong(segment.group(1)));
            }
        }
        return OptionalLong.empty();
    }

    /** Has the masters poll the directory now. One that cannot be told will hear from its own watch. */
    void nudge(Consumer<String> notes) {
        HostSet hosts = HostSet.of(Catalog.roles().stream()
                .filter(Role::keepsHostLists)
                .flatMap(role -> grid.hostsWith(role).names().stream())
                .toList());
        RemoteShell.onEach(hosts.names(), host -> shell.griddir(host, List.of("watch", "--once")))
                .forEach((host, outcome) -> {
                    if (!outcome.succeeded()) {
                        notes.accept("Could not refresh " + host + " now, so that is left to its griddir watch."
                                + outcome.ending());
                    }
                });
    }

    private NodeReport report(Group group, List<Function<Launch, ProgramResult>> ways) {
        Launch call = callsOf(group.hosts().names().get(0)).report();
        StringBuilder refusals = new StringBuilder();
        for (int index = 0; index < ways.size(); index++) {
            ProgramResult outcome = ways.get(index).apply(call);
            Optional<NodeReport> report = NodeReport.parse(outcome.output()).filter(whole -> outcome.succeeded());
            if (report.isPresent()) {
                Collections.swap(ways, 0, index);
                return report.get();
            }
            refusals.append(outcome.ending());
        }
        throw Failure.unreadable("cannot get the NameNode's report, neither on " + HostRanges.fold(group.hosts())
                + " through remote-shell nor from here." + refusals);
    }

    private ProgramResult runHere(Launch call) {
        List<String> words = call.arguments();
        try (Client client = Client.ofDirectory(settings, note -> {})) {
            ClientDir dir = client.confDir(grid.name(), Optional.empty());
            return Call.run(
                    dir.hadoop(HadoopLauncher.HDFS, words.get(0), words.subList(1, words.size()))
                            .process(),
                    shell.limit());
        } catch (Failure noHadoopHere) {
            return new ProgramResult(1, noHadoopHere.getMessage());
        }
    }

    List<Group> nameNodeGroups() {
        return grid.groupsWith(HdfsRoles.NAME_NODE).stream()
                .filter(group -> !group.hosts().isEmpty())
                .toList();
    }

    private AdminCalls callsOf(String host) {
        return new AdminCalls(configOf(host));
    }

    HostConfig configOf(String host) {
        return Resolver.resolve(grid, host, Machine.ELSEWHERE);
    }
}
