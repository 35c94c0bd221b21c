package org.griddir.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.model.HostRanges;
import org.griddir.spi.resolve.NameService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RememberedNamesTest {
    private static final NameService.Answer FULL = new NameService.Answer("node1.example.test", "192.0.2.1");

    @TempDir
    Path stateDir;

    @Test
    void aNameKeepsItsCanonicalNameWhileDnsFails() throws IOException {
        assertThat(poll(Optional.empty())).isEmpty();
        assertThat(poll(Optional.of(FULL))).containsValue(FULL);
        assertThat(poll(Optional.of(new NameService.Answer("192.0.2.1", "192.0.2.1"))))
                .containsValue(FULL);
        assertThat(poll(Optional.empty()))
                .containsValue(new NameService.Answer(FULL.canonicalName(), FULL.canonicalName()));
        assertThat(poll(Optional.of(FULL))).containsValue(FULL);
    }

    @Test
    void aNewAnswerReplacesTheOldAndIsWhatTheConfDirWasWrittenWith() throws IOException {
        NameService.Answer moved = new NameService.Answer("node1.other.test", "192.0.2.7");
        poll(Optional.of(FULL));
        poll(Optional.of(moved));

        assertThat(RememberedNames.lastUsed(stateDir).lookUp(List.of("node1"))).containsValue(moved);
    }

    @Test
    void aLargeGridRenewsOnlySomeOfItsNamesInEachPoll() throws IOException {
        List<String> hosts = HostRanges.expand("node[1-2000]").names();
        RememberedNames first = new RememberedNames(stateDir, name -> Optional.of(FULL));
        first.lookUp(hosts);
        first.save();
        List<String> asked = Collections.synchronizedList(new ArrayList<>());
        RememberedNames second = new RememberedNames(stateDir, name -> {
            asked.add(name);
            return Optional.of(FULL);
        });

        assertThat(second.lookUp(hosts)).hasSize(2000);
        assertThat(asked).hasSize(256);
    }

    private Map<String, NameService.Answer> poll(Optional<NameService.Answer> answer) throws IOException {
        RememberedNames names = new RememberedNames(stateDir, name -> answer);
        Map<String, NameService.Answer> found = names.lookUp(List.of("node1"));
        names.save();
        return found;
    }
}
