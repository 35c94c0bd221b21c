package org.griddir.fleet;

import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import org.griddir.model.Grid;
import org.griddir.model.HostSet;
import org.griddir.spi.daemon.Daemon;

/** The latest answer of each host that is in service. */
final class LiveHosts {
    private final Grid grid;
    private final RemoteShell shell;
    private final Map<String, HostAnswer> answers;

    /** Asks every host. */
    LiveHosts(Grid grid, RemoteShell shell) {
        this.grid = grid;
        this.shell = shell.forQuestions();
        this.answers = HostAnswer.from(grid.hostsInService(), grid.name(), this.shell);
    }

    Map<String, HostAnswer> answers() {
        return Collections.unmodifiableMap(answers);
    }

    HostAnswer answerOf(String host) {
        return Objects.requireNonNull(answers.get(host));
    }

    void askAgain(HostSet hosts) {
        answers.putAll(HostAnswer.from(hosts, grid.name(), shell));
    }

    HostSet running(Daemon daemon, HostSet hosts) {
        return hosts.where(host -> answers.containsKey(host) && answerOf(host).runs(daemon));
    }
}
