package org.griddir.change;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.griddir.change.Desk.GRID;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.griddir.cli.Main;
import org.griddir.cli.Terminal;
import org.griddir.testing.Await;
import org.griddir.testing.LdapServer.Kind;
import org.griddir.testing.Relay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SlowServerIT {
    @TempDir
    Path folder;

    @Test
    void aLateAnswerIsWaitedForWithANoteAndTheChangeCompletes() throws IOException {
        Desk desk = new Desk(Kind.OPENLDAP.shared(), folder);
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        Relay.Gate untilTheNote = request -> {
            if (request.isWrite()) {
                Await.until(
                        "the run says that it waits",
                        () -> screen.toString(UTF_8).contains("Still writing grid red"));
            }
            return true;
        };
        try (Relay relay = new Relay(desk.server(), untilTheNote, Relay.Gate.OPEN)) {
            Map<String, String> variables = new TreeMap<>(relay.as(desk.server().writer()));
            variables.putAll(Map.of("GRIDDIR_TIMEOUT", "0.5", "GRIDDIR_CONFIG", "/dev/null"));
            PrintStream printer = new PrintStream(screen, true, UTF_8);
            Terminal terminal = new Terminal(variables, InputStream.nullInputStream(), printer, printer, false);

            assertThat(Main.run(terminal, "apply", "--yes", desk.file(GRID).toString()))
                    .isZero();
        }
        assertThat(screen.toString(UTF_8)).contains("up to 20 s");
        desk.assertHolds(GRID);
    }

    @Test
    void aLargeGroupGrowsInBatchesThatStartSmall() throws IOException {
        Desk desk = new Desk(Kind.OPENLDAP.shared(), folder);
        desk.apply(GRID.replace("node[1-9]", "node[10001-12000]")).succeeded();
        String grown = GRID.replace("node[1-9]", "node[10001-18000]");
        List<Integer> sizes = new CopyOnWriteArrayList<>();

        try (Relay relay =
                new Relay(desk.server(), request -> !request.isWrite() || sizes.add(request.size()), Relay.Gate.OPEN)) {
            desk.apply(relay.as(desk.server().writer()), grown).succeeded();
        }

        desk.assertHolds(grown);
        // One request has 1,000 names of 11 bytes each, and none has all 6,000.
        assertThat(sizes).anySatisfy(size -> assertThat(size).isBetween(11_000, 12_000));
        assertThat(sizes).noneSatisfy(size -> assertThat(size).isBetween(66_000, 67_000));
    }
}
