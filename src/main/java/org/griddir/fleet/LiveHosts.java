package org.griddir.fleet;

import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import org.griddir.hadoop.Daemon;
import org.griddir.model.Grid;
import org.griddir.model.HostSet;

/** The latest answer of each host that is in service. */
final class LiveHosts {
    private final Grid grid;
    private final RemoteShell shell;
    private final Map<String, Answer> answers;

    /** Asks every host. */
    LiveHosts(Grid grid, RemoteShell shell) {
        this.grid = grid;
        this.shell = shell.forQuestions();
        this.answers = Answer.from(grid.hostsInService(), grid.name(), this.shell);
    }

    Map<String, Answer> answers() {
        return Collections.unmodifiableMap(answers);
    }

    Answer answerOf(String host) {
        return Objects.requireNonNull(answers.get(host));
    }

    void askAgain(HostSet hosts) {
        answers.putAll(Answer.from(hosts, grid.name(), shell));
    }

    HostSet running(Daemon daemon, HostSet hosts) {
        return hosts.where(host -> answers.containsKey(host) && answerOf(host).runs(daemon));
    }
}
