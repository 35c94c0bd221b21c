package org.griddir.check;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.griddir.model.ConfigFile;
import org.griddir.model.Declarations;
import org.griddir.model.Grid;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Place;
import org.griddir.model.Setting;
import org.griddir.model.Variable;

/** What the entries of a grid declare, whoever gets it. */
record Declared(Grid grid) {
    /** The declarations of one entry. */
    record Entry(Place place, Declarations declarations) {}

    HadoopVersion version() {
        return HadoopVersion.of(grid);
    }

    Stream<Entry> entries() {
        return Stream.concat(
                Stream.of(new Entry(grid.place(), grid.declarations())),
                grid.groups().stream().map(group -> new Entry(group.place(), group.declarations())));
    }

    Stream<Setting> settings() {
        return entries()
                .map(Entry::declarations)
                .flatMap(declared ->
                        Stream.concat(declared.properties().stream(), declared.clientProperties().stream()));
    }

    Stream<Variable> variables() {
        return entries().flatMap(entry -> entry.declarations().variables().stream());
    }

    Stream<ConfigFile> files() {
        return entries().flatMap(entry -> entry.declarations().files().stream());
    }

    /** The settings that a person spelt the key of, by that key, so that each key is looked up once. */
    SortedMap<String, List<Setting>> plainSettingsByKey() {
        return settings()
                .filter(setting -> !setting.typed())
                .collect(Collectors.groupingBy(Setting::key, TreeMap::new, Collectors.toList()));
    }
}
