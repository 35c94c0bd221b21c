package org.griddir.ldif;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.griddir.hadoop.Keys;
import org.griddir.model.Declarations;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Origin;
import org.griddir.model.Place;
import org.griddir.model.Problems;
import org.griddir.model.Setting;
import org.griddir.model.Variable;
import org.griddir.service.Catalog;

/**
 * Leaves each key and variable once in each entry. It comes last, because the grid's version decides which spellings
 * are one key.
 */
final class Repeats {
    /** The order of values must not decide which of two equal settings stays. */
    private static final Comparator<Setting> PREFERRED = Comparator.comparing((Setting setting) -> !setting.typed());

    private final HadoopVersion version;
    private final Problems problems;

    private Repeats(HadoopVersion version, Problems problems) {
        this.version = version;
        this.problems = problems;
    }

    static Grid remove(Grid grid, Problems problems) {
        Repeats repeats = new Repeats(HadoopVersion.of(grid), problems);
        return new Grid(
                grid.name(),
                grid.place(),
                grid.version(),
                grid.admitListedOnly(),
                repeats.from("grid " + grid.name(), grid.declarations()),
                grid.groups().stream().map(repeats::from).toList(),
                grid.revision(),
                grid.excluded());
    }

    private Group from(Group group) {
        return new Group(
                group.name(),
                group.place(),
                group.roles(),
                group.hosts(),
                group.priority(),
                group.rack(),
                group.nameservice(),
                group.jobMaster(),
                from("group " + group.name(), group.declarations()));
    }

    private Declarations from(String title, Declarations declared) {
        if (declared.properties().size()
                        + declared.clientProperties().size()
                        + declared.variables().size()
                < 2) {
            return declared;
        }
        return new Declarations(
                declared.description(),
                settings(title, declared.properties()),
                settings(title, declared.clientProperties()),
                declared.finalKeys(),
                variables(title, declared.variables()),
                declared.files(),
                declared.ignoredChecks(),
                declared.tuning(),
                declared.reservedMemory());
    }

    private List<Setting> settings(String title, List<Setting> settings) {
        Map<String, List<Setting>> byKey = new LinkedHashMap<>();
        for (Setting setting : settings.stream().sorted(PREFERRED).toList()) {
            List<Setting> kept = byKey.computeIfAbsent(Keys.spell(setting.key(), version), key -> new ArrayList<>());
            Optional<Setting> same = kept.stream()
                    .filter(other -> fileOf(other).equals(fileOf(setting)))
                    .findFirst();
            if (same.isEmpty()) {
                kept.add(setting);
            } else if (!same.get().value().equals(setting.value())) {
                String name = setting.key()
                        + (same.get().key().equals(setting.key())
                                ? ""
                                : ", also spelt " + same.get().key() + ",");
                report(title, name, same.get().origin(), setting.origin());
            }
        }
        return byKey.values().stream().flatMap(List::stream).toList();
    }

    private String fileOf(Setting setting) {
        return setting.file().orElseGet(() -> Catalog.layout(version).fileOf(Keys.spell(setting.key(), version)));
    }

    private List<Variable> variables(String title, List<Variable> variables) {
        Map<String, Variable> byName = new LinkedHashMap<>();
        for (Variable variable : variables) {
            Variable same = byName.putIfAbsent(variable.name(), variable);
            if (same != null && !same.value().equals(variable.value())) {
                report(title, variable.name(), same.origin(), variable.origin());
            }
        }
        return List.copyOf(byName.values());
    }

    private void report(String title, String name, Origin one, Origin other) {
        List<Place> places = Stream.of(one.place(), other.place()).sorted().toList();
        problems.add(Fields.twoValues(title, name, places.get(0), places.get(1)));
    }
}
