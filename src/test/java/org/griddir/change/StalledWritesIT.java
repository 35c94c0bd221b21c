package org.griddir.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.griddir.change.Desk.GRID;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.griddir.ldap.store.GridContent;
import org.griddir.ldap.store.StoredGrid;
import org.griddir.ldap.write.GridChange;
import org.griddir.ldap.write.GridStore;
import org.griddir.ldap.write.ProgressListener;
import org.griddir.model.AllowedDrop;
import org.griddir.model.Failure;
import org.griddir.model.HostRanges;
import org.griddir.settings.Settings;
import org.griddir.testing.LdapServer;
import org.griddir.testing.LdapServer.Kind;
import org.griddir.testing.Relay;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each write of a change in turn gets no answer, and reaches the server only after its run has ended. */
class StalledWritesIT {
    private static final String BEFORE =
            GRID.replace("dfs.replication: 3", "dfs.replication: 3\nmy.grid: before") + """
            my.group: before

            dn: cn=old1,clusterName=red
            hostname: node1

            dn: cn=old2,clusterName=red
            hostname: node2
            """;
    private static final String AFTER = GRID.replace("dfs.replication: 3", "dfs.replication: 3\nmy.grid: after") + """
            my.group: after

            dn: cn=new,clusterName=red
            hostname: node3
            """;
    private static final List<AllowedDrop> DROPS = List.of(new AllowedDrop("/data/3", HostRanges.expand("node1")));

    private enum Scenario {
        CREATE,
        CHANGE,
        /** The server refuses to remove the second group, so the run undoes the removal of the first. */
        UNDO
    }

    private final ExecutorService threads = Executors.newCachedThreadPool();

    @TempDir
    Path folder;

    private Desk desk;
    private GridContent before;
    private GridContent after;

    @AfterEach
    void endThreads() {
        threads.shutdownNow();
    }

    @ParameterizedTest
    @EnumSource(names = {"SERVE", "OPENLDAP"})
    void hostsSeeNoMixtureTheMessageIsTrueAndItsNextStepWorks(Kind kind) throws Exception {
        prepare(kind);
        List<Callable<Void>> trials = new ArrayList<>();
        for (Scenario scenario : Scenario.values()) {
            int count = writesOf(scenario).size();
            for (int write = 1; write <= count; write++) {
                int stalled = write;
                trials.add(() -> deliverThenTakeOver(scenario, stalled, stalled == count));
            }
        }
        runAll(trials);
    }

    @ParameterizedTest
    @EnumSource(names = {"SERVE", "OPENLDAP"})
    void aWriteThatArrivesAfterTheTakeoverChangesNothing(Kind kind) throws Exception {
        prepare(kind);
        List<Callable<Void>> trials = new ArrayList<>();
        List<Relay.Message> writes = writesOf(Scenario.CHANGE);
        for (int write = 1; write <= writes.size(); write++) {
            int stalled = write;
            trials.add(() -> takeOverThenDeliver(stalled, false));
            trials.add(() -> takeOverThenDeliver(stalled, true));
        }
        runAll(trials);
    }

    private Void deliverThenTakeOver(Scenario scenario, int write, boolean isLast) throws Exception {
        Trial trial = new Trial(scenario);
        String name = scenario + ", write " + write;
        try (Relay relay = Relay.withholding(desk.server(), write)) {
            Failure failure = trial.timeOutAt(relay);
            assertThat(failure).as(name).hasMessageContaining("--force").hasMessageNotContaining("as it was before");
            trial.assertNoMixture(name);
            relay.deliverWithheld();
            trial.assertNoMixture(name);
            if (failure.getMessage().contains("The change is unfinished")) {
                assertThat(trial.store.get("red").marker()).as(name).isPresent();
            }
            if (isLast) {
                assertThat(failure).as(name).hasMessageContaining("may or may not have finished");
                assertThat(trial.store.get("red").marker()).as(name).isEmpty();
            }
        }
        GridContent wanted = trial.takeOver(scenario == Scenario.UNDO);
        trial.assertHolds(wanted, name);
        return null;
    }

    private Void takeOverThenDeliver(int write, boolean goBack) throws Exception {
        Trial trial = new Trial(Scenario.CHANGE);
        try (Relay relay = Relay.withholding(desk.server(), write)) {
            trial.timeOutAt(relay);
            if (write == 1) {
                // With no marker and nothing written, a rollback would have nothing to do.
                trial.takeOver(false);
            }
            GridContent wanted = trial.takeOver(goBack);
            relay.deliverWithheld();
            trial.assertHolds(wanted, "write " + write + (goBack ? " after rollback" : " after apply"));
        }
        return null;
    }

    private void prepare(Kind kind) {
        desk = new Desk(kind.shared(), folder);
        GridStore store = new GridStore(desk.server().settings(desk.server().writer()));
        desk.apply(BEFORE).succeeded();
        before = store.get("red").content();
        desk.apply(AFTER).succeeded();
        after = store.get("red").content();
    }

    private List<Relay.Message> writesOf(Scenario scenario) throws IOException {
        List<Relay.Message> writes = new CopyOnWriteArrayList<>();
        try (Relay relay =
                new Relay(desk.server(), request -> !request.isWrite() || writes.add(request), Relay.Gate.OPEN)) {
            Failure failure = new Trial(scenario).change(relay, "120");
            if (scenario == Scenario.UNDO) {
                assertThat(failure).hasMessageContaining("as it was before");
            } else {
                assertThat(failure).isNull();
            }
        }
        return writes;
    }

    private void runAll(List<Callable<Void>> trials) throws Exception {
        for (Future<Void> trial : threads.invokeAll(trials)) {
            trial.get();
        }
    }

    /** A grid below a base of its own, so that all trials wait out their timeouts together. */
    private final class Trial {
        final String base = "ou=" + UUID.randomUUID() + "," + LdapServer.BASE;
        final GridStore store = storeAt(desk.server().address(), "120");

        Trial(Scenario scenario) {
            if (scenario != Scenario.CREATE) {
                store.commit(new GridChange(store.find("red"), before, "ann", Optional.empty()), ProgressListener.NONE);
            }
            if (scenario == Scenario.UNDO) {
                desk.server()
                        .modify("dn: ou=notes,cn=old2,clusterName=red,%s\nobjectClass: organizationalUnit\nou: notes\n"
                                .formatted(base));
            }
        }

        Failure timeOutAt(Relay relay) {
            Failure failure = change(relay, "0.15");
            assertThat(failure).hasMessageContaining("no answer in time");
            assertThat(failure.kind()).isEqualTo(Failure.Kind.UNREADABLE);
            return failure;
        }

        Failure change(Relay relay, String timeout) {
            GridChange change = new GridChange(store.find("red"), after, "ann", Optional.empty(), DROPS);
            return catchThrowableOfType(
                    Failure.class, () -> storeAt(relay.address(), timeout).commit(change, ProgressListener.NONE));
        }

        /** Returns what the grid should then hold. */
        GridContent takeOver(boolean goBack) {
            String url = desk.server().address() + "/" + base;
            if (goBack) {
                desk.run("rollback", "red", 1, "--yes", "--force", "--url", url).succeeded();
                return before;
            }
            desk.apply(AFTER, "--force", "--url", url).succeeded();
            return after;
        }

        void assertNoMixture(String name) {
            StoredGrid found = store.find("red");
            if (found.exists() && found.marker().isEmpty()) {
                GridContent read = store.getWhole("red").content();
                assertThat(read.isSameAs(before) || read.isSameAs(after))
                        .as(name)
                        .isTrue();
            }
        }

        void assertHolds(GridContent wanted, String name) {
            assertThat(store.getWhole("red").content().editsTo(wanted)).as(name).isEmpty();
        }

        private GridStore storeAt(String address, String timeout) {
            Map<String, String> variables = new TreeMap<>(desk.server().writer().at(address + "/" + base));
            variables.put("GRIDDIR_TIMEOUT", timeout);
            return new GridStore(Settings.load(Map.of(), Optional.of(Path.of("/dev/null")), variables));
        }
    }
}
