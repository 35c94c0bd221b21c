package org.griddir.report;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.griddir.fleet.HostAnswer;
import org.griddir.inspect.HostState;
import org.griddir.inspect.Overview;

/**
 * One grid as {@code show} presents it.
 *
 * @param answers by host name; empty if its hosts were not asked
 */
public record ShownGrid(Overview overview, Optional<Map<String, HostAnswer>> answers) {
    Map<String, HostAnswer> answersOrNone() {
        return answers.orElse(Map.of());
    }

    public Map<String, HostState> states() {
        Map<String, HostState> states = new HashMap<>();
        answersOrNone().forEach((host, answer) -> states.put(host, answer.state()));
        return states;
    }
}
