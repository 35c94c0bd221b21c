package org.griddir.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.griddir.fleet.HostAnswer;
import org.griddir.host.daemon.DaemonStatus;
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
            byRemark.forEach((remark, hosts) -> rows.add(List.of(
                    state.label(), GridPhrases.hosts(hosts.size()), HostRanges.fold(HostSet.of(hosts)), remark)));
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
        json.objects("hosts", answers.entrySet(), LiveReport::addHost);
    }

    private static void addHost(Json json, Map.Entry<String, HostAnswer> host) {
        HostAnswer answer = host.getValue();
        json.field("name", host.getKey());
        json.field("state", answer.state().label());
        json.object(
                "daemons",
                daemons -> answer.daemons().forEach((daemon, state) -> daemons.field(daemon.name(), state.label())));
        json.strings("changed", answer.changed());
        json.field("reason", answer.silence().orElse(null));
    }

    private static String remark(HostAnswer answer) {
        if (answer.silence().isPresent()) {
            return answer.silence().get();
        }
        List<String> daemons = new ArrayList<>();
        answer.daemons().forEach((daemon, state) -> {
            if (state != DaemonStatus.State.RUNNING) {
                daemons.add(daemon.name() + " " + state.label());
            }
        });
        String remark = String.join(", ", daemons);
        List<String> changed = List.copyOf(answer.changed());
        if (changed.size() > CHANGES_SHOWN) {
            remark += " (" + String.join(", ", changed.subList(0, CHANGES_SHOWN)) + ", ...)";
        } else if (!changed.isEmpty()) {
            remark += " (" + String.join(", ", changed) + ")";
        }
        return remark;
    }
}
