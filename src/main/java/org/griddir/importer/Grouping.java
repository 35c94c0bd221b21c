package org.griddir.importer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.griddir.model.Access;
import org.griddir.model.ConfigFile;
import org.griddir.model.Declarations;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HadoopVersion;
import org.griddir.model.HostSet;
import org.griddir.model.Names;
import org.griddir.model.Origin;
import org.griddir.model.Place;
import org.griddir.model.Setting;
import org.griddir.service.Catalog;

/** Puts what all hosts share on the grid, and hosts that are alike in one group. */
final class Grouping {
    private static final Place PLACE = Place.of("import");
    private static final Origin ORIGIN = new Origin.Rule("imported", PLACE);

    private final HadoopVersion version;
    private final Cast cast;
    private final Map<Source, Set<Item>> items;
    private final Set<Item> shared;
    private final Map<String, Set<String>> filesByKey = new HashMap<>();
    private final Set<String> takenNames = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    private record Kind(Set<Item> items, boolean worker) {}

    Grouping(HadoopVersion version, Cast cast, Map<Source, Set<Item>> items) {
        this.version = version;
        this.cast = cast;
        this.items = items;
        this.shared = new LinkedHashSet<>(items.values().iterator().next());
        for (Set<Item> own : items.values()) {
            shared.retainAll(own);
            own.forEach(this::index);
        }
    }

    Grid grid(String name) {
        List<Team> teams = new ArrayList<>();
        cast.posts().forEach(post -> join(Team.of(post), teams));
        kinds().entrySet().stream()
                .map(kind -> new Team(
                        kind.getKey().worker() ? cast.workerRoles() : Set.of(),
                        HostSet.of(kind.getValue()),
                        Optional.empty(),
                        kind.getKey().items()))
                .sorted(Comparator.comparingInt((Team team) -> -team.hosts().size())
                        .thenComparing(team -> team.hosts().names().get(0), Names.NATURAL))
                .forEachOrdered(team -> join(team, teams));
        return new Grid(
                name,
                PLACE,
                Optional.of(version.toString()),
                false,
                declarations(shared),
                teams.stream().map(this::group).toList(),
                Optional.empty(),
                HostSet.EMPTY);
    }

    // A group and a file entry of one name would be one entry.
    private void index(Item item) {
        if (item instanceof Item.Key key) {
            filesByKey.computeIfAbsent(key.key(), first -> new HashSet<>()).add(key.file());
        } else {
            takenNames.add(item.identity());
        }
    }

    private Map<Kind, List<String>> kinds() {
        Map<Kind, List<String>> kinds = new LinkedHashMap<>();
        HostSet withRole = cast.hosts();
        items.forEach((source, all) -> {
            Set<Item> own = new LinkedHashSet<>(all);
            own.removeAll(shared);
            source.hosts().names().stream()
                    .filter(host -> !own.isEmpty() || cast.workers().contains(host) || !withRole.contains(host))
                    .collect(Collectors.groupingBy(cast.workers()::contains))
                    .forEach((worker, hosts) -> kinds.computeIfAbsent(new Kind(own, worker), first -> new ArrayList<>())
                            .addAll(hosts));
        });
        return kinds;
    }

    private static void join(Team team, List<Team> teams) {
        for (int i = 0; i < teams.size(); i++) {
            if (teams.get(i).fits(team)) {
                teams.set(i, teams.get(i).with(team));
                return;
            }
        }
        teams.add(team);
    }

    private Group group(Team team) {
        String usual = items.values().stream()
                                .flatMap(Set::stream)
                                .anyMatch(item -> item.identity().equalsIgnoreCase("workers"))
                        && team.usualName().equals("workers")
                ? "nodes"
                : team.usualName();
        String name = usual;
        for (int number = 2; !takenNames.add(name); number++) {
            name = usual + "-" + number;
        }
        return new Group(
                name,
                PLACE,
                team.roles(),
                team.hosts(),
                0,
                Optional.empty(),
                team.nameservice(),
                Optional.empty(),
                declarations(team.items()));
    }

    private Declarations declarations(Set<Item> declared) {
        List<Setting> settings = new ArrayList<>();
        List<String> finalKeys = new ArrayList<>();
        List<ConfigFile> files = new ArrayList<>();
        for (Item item : declared) {
            if (item instanceof Item.File file) {
                files.add(new ConfigFile(
                        file.name(), file.content(), file.executable() ? Access.EXECUTABLE : Access.READABLE, ORIGIN));
            } else if (item instanceof Item.Key key) {
                boolean usualFile = key.file().equals(Catalog.layout(version).fileOf(key.key()))
                        && !key.key().contains(".xml:");
                settings.add(new Setting(
                        usualFile ? Optional.empty() : Optional.of(key.file()),
                        key.key(),
                        key.value(),
                        usualFile,
                        ORIGIN));
                if (key.isFinal()) {
                    boolean onlyHere = usualFile && Set.of(key.file()).equals(filesByKey.get(key.key()));
                    finalKeys.add(onlyHere ? key.key() : key.file() + ":" + key.key());
                }
            }
        }
        return new Declarations(
                Optional.empty(),
                settings,
                List.of(),
                finalKeys,
                List.of(),
                files,
                List.of(),
                Optional.empty(),
                Optional.empty());
    }
}
