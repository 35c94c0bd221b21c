package org.griddir.resolve;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.griddir.model.Group;
import org.griddir.model.Place;
import org.griddir.model.Problems;

/** Puts what a host's groups declare in the order of their priority, and finds where equals disagree. */
record Priorities(List<Group> groups, Problems problems) {
    /**
     * One thing that a group declares.
     *
     * @param topic names it for people; two claims on one topic compete
     * @param content what must be equal for them to agree
     */
    record Claim<T>(String topic, Object content, Place place, T item) {}

    /** The declared things of each priority, lowest first, with each topic once a level. */
    <T> List<List<T>> levels(Function<Group, Stream<Claim<T>>> claimsOf) {
        SortedMap<Integer, Map<String, Holder<T>>> levels = new TreeMap<>();
        for (Group group : groups) {
            Map<String, Holder<T>> level = levels.computeIfAbsent(group.priority(), priority -> new TreeMap<>());
            claimsOf.apply(group).forEach(claim -> {
                Holder<T> first = level.putIfAbsent(claim.topic(), new Holder<>(group, claim));
                if (first != null && !first.claim().content().equals(claim.content())) {
                    report(first, new Holder<>(group, claim));
                }
            });
        }
        return levels.values().stream()
                .map(level -> level.values().stream()
                        .map(holder -> holder.claim().item())
                        .toList())
                .toList();
    }

    <T> List<T> rising(Function<Group, Stream<Claim<T>>> claimsOf) {
        return levels(claimsOf).stream().flatMap(List::stream).toList();
    }

    /** The value of a single-valued attribute in the highest group that has it. */
    <T> Optional<T> highest(String attribute, Function<Group, Optional<T>> valueOf) {
        List<T> values = rising(group ->
                valueOf.apply(group).stream().map(value -> new Claim<>(attribute, value, group.place(), value)));
        return values.stream().reduce((lower, higher) -> higher);
    }

    // The values are left out because they may be secrets.
    private void report(Holder<?> first, Holder<?> second) {
        String topic = first.claim().topic();
        if (first.group().name().equals(second.group().name())) {
            problems.error(
                    "conflicting-values",
                    second.claim().place(),
                    "group " + first.group().name() + " sets " + topic + " twice, under two names. Keep one.");
            return;
        }
        problems.error(
                "groups-disagree",
                second.claim().place(),
                "groups " + first.group().name() + " and " + second.group().name() + " share a host and disagree on "
                        + topic + " (see " + first.claim().place()
                        + "). Make them agree, or give the one that should win a higher hadoopPriority.");
    }

    private record Holder<T>(Group group, Claim<T> claim) {}
}
