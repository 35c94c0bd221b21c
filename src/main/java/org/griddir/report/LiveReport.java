package org.griddir.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.griddir.daemon.DaemonStatus;
import org.griddir.fleet.HostAnswer;
import org.griddir.inspect.HostState;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;

/** What a grid's hosts said when they were asked. */
final class LiveReport {
    private static final int CHANGES_SHOWN = 3;

    private LiveReport() {}

    /** Hosts that said the same share a row. */
    static List<List<String>> rows(Map<String, HostAnswer> answers) {
        List<List<String>> rows = new ArrayList<>();
        for (HostState state : HostState.values()) {
            Map<String, List<String>> byRemark = new LinkedHashMap<>();
            answers.forEach((host, answer) -> {
                if (answer.state() == state) {
                    byRemark.computeIfAbsent(remark(answer).replace(host, "HOST"), first -> new ArrayList<>())
                            .add(host);
                }
            });
            byRemark.forEach((remark, hosts) -> rows.add(
                    List.of(state.label(), Phrases.hosts(hosts.size()), HostRanges.fold(HostSet.of(hosts)), remark)));
        }
        return rows;
    }

    static void addTo(Json json, Map<String, HostAnswer> answers) {
        for (HostState state : HostState.values()) {
            json.field(
                    state.label(),
                    answers.values().stream()
                            .filter(answer -> answer.state() == state)
                            .count());
        }
        json.objects(
                "hosts",
                answers.entrySet(),
                (fields, host) -> fields.field("name", host.getKey())
                        .field("state", host.getValue().state().label())
                        .object(
                                "daemons",
                                daemons -> host.getValue()
                                        .daemons()
                                        .forEach((daemon, state) -> daemons.field(daemon.name(), state.label())))
                        .strings("changed", host.getValue().changed())
                        .field("reason", host.getValue().silence().orElse(null)));
    }

    private static String remark(HostAnswer answer) {
        String daemons = answer.daemons().entrySet().stream()
                .filter(daemon -> daemon.getValue() != DaemonStatus.State.RUNNING)
                .map(daemon -> daemon.getKey().name() + " " + daemon.getValue().label())
                .collect(joining(", "));
        String changed = answer.changed().stream().limit(CHANGES_SHOWN).collect(joining(", "));
        return answer.silence()
                .orElse(daemons
                        + (changed.isEmpty()
                                ? ""
                                : " (" + changed + (answer.changed().size() > CHANGES_SHOWN ? ", ...)" : ")")));
    }
}
