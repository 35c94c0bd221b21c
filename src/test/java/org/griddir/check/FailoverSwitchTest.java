package org.griddir.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.griddir.ldif.LdifFiles;
import org.griddir.model.Grid;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Problems;
import org.griddir.resolve.Machine;
import org.griddir.resolve.Resolver;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FailoverSwitchTest {
    @TempDir
    Path folder;

    @Test
    void aSwitchThatIsTrueThroughAReferenceGivesAFailoverController() throws IOException {
        assertThat(daemonsOfANameNodeWith("site.auto=true")).containsExactly("namenode", "zkfc");
    }

    @Test
    void aSwitchThatIsFalseThroughAReferenceGivesNone() throws IOException {
        assertThat(daemonsOfANameNodeWith("site.auto=false")).containsExactly("namenode");
    }

    private List<String> daemonsOfANameNodeWith(String property) throws IOException {
        SoundGrid sound = new SoundGrid(HadoopVersion.THREE)
                .add(
                        "red",
                        "ha.zookeeper.quorum=zk1,zk2,zk3",
                        "dfs.ha.automatic-failover.enabled=${site.auto}",
                        property)
                .add("nn", "hostname: nn[1-2]")
                .add(
                        "journals",
                        "objectClass: hadoopJournalNode",
                        "hostname: node[1-3]",
                        "dfs-journalnode-edits-dir: /data/journal");
        assertThat(sound.checkIn(folder).all()).isEmpty();
        Grid grid =
                LdifFiles.read(List.of(sound.writeIn(folder)), new Problems()).whole("red");
        HostConfig nameNode = Resolver.resolve(grid, "nn1", Machine.ELSEWHERE, new Problems());
        return nameNode.daemons().stream().map(Daemon::name).toList();
    }
}
