package org.griddir.change;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A fact that comes, goes or changes. */
public record Difference(Fact.Name name, Optional<Fact> before, Optional<Fact> after) {
    static List<Difference> between(List<Fact> before, List<Fact> after) {
        Map<Fact.Name, Fact> old = byName(before);
        Map<Fact.Name, Fact> now = byName(after);
        return Stream.concat(old.keySet().stream(), now.keySet().stream().filter(name -> !old.containsKey(name)))
                .filter(name -> !Objects.equals(old.get(name), now.get(name)))
                .sorted()
                .map(name ->
                        new Difference(name, Optional.ofNullable(old.get(name)), Optional.ofNullable(now.get(name))))
                .toList();
    }

    Difference withoutHost(String host) {
        return new Difference(
                name, before.map(fact -> fact.withoutHost(host)), after.map(fact -> fact.withoutHost(host)));
    }

    private static Map<Fact.Name, Fact> byName(List<Fact> facts) {
        return facts.stream().collect(Collectors.toMap(Fact::name, fact -> fact, (first, last) -> last));
    }
}
