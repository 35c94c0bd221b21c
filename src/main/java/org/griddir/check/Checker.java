package org.griddir.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.griddir.config.Value;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.Problems;
import org.griddir.resolve.HostKinds;
import org.griddir.resolve.Resolver;
import org.griddir.service.Catalog;

/** Every finding about some grids, in one run. */
public final class Checker {
    /** With one entry for each host, a slip that is copied into all of them would otherwise be judged for minutes. */
    private static final int MOST_REPEATS = 200;

    private final Grid grid;
    private final Grid masters;
    private final Ledger ledger;
    private final Map<Value, Problems> judged = new HashMap<>();
    private int repeats;

    private Checker(Grid grid, Ledger ledger) {
        this.grid = grid;
        this.masters =
                grid.withGroups(grid.groups().stream().filter(Group::isMaster).toList());
        this.ledger = ledger;
    }

    /**
     * The reader's findings, the resolver's and the rules' own. {@code hadoopIgnoreCheck} silences any of them but an
     * error that leaves a grid unreadable or unresolvable.
     *
     * @param read what was found while the grids were read
     */
    public static Findings check(List<Grid> grids, Problems read) {
        Ledger ledger = new Ledger(grids);
        ledger.addBinding(read, List.of());
        grids.forEach(grid -> new Checker(grid, ledger).run());
        Problems between = new Problems();
        NameRules.hostsInSeveralGrids(grids, between);
        ledger.add(between, List.of());
        return ledger.findings();
    }

    private void run() {
        List<HostKinds.Kind> kinds = HostKinds.of(grid);
        List<Host> hosts =
                Lookalikes.among(kinds).stream().map(this::judgeAlike).toList();
        Survey survey = new Survey(grid, kinds, hosts, judgeClients());
        judge(survey, Rules.OF_GRID, List.of());
        judge(new Declared(grid), Rules.OF_DECLARATIONS, List.of());
        for (JobCluster cluster : survey.jobClusters()) {
            judge(cluster, Rules.of(Catalog.jobSystem(survey.version()).master()), List.of(cluster.group()));
        }
    }

    // Once a kind adds no finding, those that look like it have none of their own either.
    private Host judgeAlike(List<HostKinds.Kind> alike) {
        int before = ledger.size();
        Host first = judgeHost(
                alike.get(0),
                alike.stream().mapToInt(kind -> kind.hosts().size()).sum());
        for (int next = 1; next < alike.size() && ledger.size() > before && repeats < MOST_REPEATS; next++, repeats++) {
            before = ledger.size();
            judgeHost(alike.get(next), 1);
        }
        return first;
    }

    private Host judgeHost(HostKinds.Kind kind, int count) {
        Problems unresolved = new Problems();
        Host host = Host.of(kind.resolve(unresolved), masters, count);
        ledger.addBinding(unresolved, kind.groups());
        judgeConf(host.conf(), kind.groups());
        judge(host, Rules.OF_HOST, kind.groups());
        return host;
    }

    private Map<String, Conf> judgeClients() {
        Map<String, Conf> clients = new TreeMap<>();
        if (grid.jobMasters().isEmpty()) {
            judgeClient(Optional.empty());
        }
        for (Group master : grid.jobMasters()) {
            judgeClient(Optional.of(master.name())).ifPresent(client -> clients.put(master.name(), client));
        }
        return clients;
    }

    private Optional<Conf> judgeClient(Optional<String> jobMaster) {
        try {
            Conf client = Conf.of(Resolver.forClient(grid, jobMaster).configuration(), grid.place());
            judgeConf(client, List.of());
            return Optional.of(client);
        } catch (Failure failure) {
            Problems unresolved = new Problems();
            failure.problems().forEach(unresolved::add);
            ledger.addBinding(unresolved, List.of());
            return Optional.empty();
        }
    }

    private void judgeConf(Conf conf, List<Group> about) {
        conf.written()
                .forEach(value ->
                        ledger.add(judged.computeIfAbsent(value, first -> findingsOf(value, Rules.OF_VALUE)), about));
        judge(conf, Rules.OF_CONF, about);
    }

    private <T> void judge(T subject, List<BiConsumer<T, Problems>> rules, List<Group> about) {
        ledger.add(findingsOf(subject, rules), about);
    }

    private static <T> Problems findingsOf(T subject, List<BiConsumer<T, Problems>> rules) {
        Problems found = new Problems();
        rules.forEach(rule -> rule.accept(subject, found));
        return found;
    }
}
