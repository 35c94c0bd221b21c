package org.griddir.importer;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.griddir.ldif.LdifFiles;
import org.griddir.ldif.LdifText;
import org.griddir.model.Grid;
import org.griddir.model.HadoopVersion;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;

/** The steps from conf dirs that have been read to LDIF that is known to render them again. */
final class Importer {
    /** Holding one key back can bring another rule into play, but never for long. */
    private static final int MOST_ROUNDS = 5;

    private final HadoopVersion version;
    private final Remarks remarks;
    private final HostSet given;
    private final Cast cast;
    private final Map<Source, Holdings> holdings = new LinkedHashMap<>();
    private final Map<Source, Set<Item>> items;

    Importer(List<Source> sources, HadoopVersion version, Remarks remarks) {
        this.version = version;
        this.remarks = remarks;
        this.given = Source.hostsOf(sources.stream().map(Source::hosts));
        this.cast = Cast.of(sources, version, remarks);
        HostSet listed = cast.workersListedOn(given);
        sources.forEach(source -> holdings.put(source, new Holdings(source, listed, remarks)));
        this.items = OwnNames.folded(List.copyOf(holdings.values()));
    }

    Import gridNamed(String name) {
        Drift.report(items, remarks);
        remarkOnIdleHosts();
        addUnseenHosts();
        for (int round = 1; ; round++) {
            String ldif = LdifText.typed(new Grouping(version, cast, items).grid(name));
            Grid grid =
                    LdifFiles.parse(Path.of("the imported LDIF"), ldif).all().get(0);
            Rehearsal rehearsal = new Rehearsal(grid, holdings);
            if (round == MOST_ROUNDS || !rehearsal.holdBack(items, remarks)) {
                rehearsal.report(given, remarks);
                return new Import(ldif, grid, remarks.list(grid.hosts()));
            }
        }
    }

    private void remarkOnIdleHosts() {
        HostSet idle = without(given, cast.hosts());
        if (!idle.isEmpty()) {
            remarks.add(
                    ImportNote.Topic.GUESSED,
                    "No address or host list names " + HostRanges.fold(idle) + ", so no daemon runs there.");
        }
    }

    /** Hosts that the files name, but whose own conf dirs were not given, are taken to be like most of the others. */
    private void addUnseenHosts() {
        HostSet unseen = without(cast.hosts(), given);
        if (unseen.isEmpty()) {
            return;
        }
        Source model = mostTypical();
        Source guess = new Source(unseen, model.view());
        holdings.put(guess, Objects.requireNonNull(holdings.get(model)));
        items.put(guess, new LinkedHashSet<>(Objects.requireNonNull(items.get(model))));
        remarks.add(
                ImportNote.Topic.GUESSED,
                "No conf dir was given for " + HostRanges.fold(unseen) + ", which the files name, so "
                        + model.view().dir()
                        + " stands in. If a name there is one of a given host's, import it by that name.");
    }

    private Source mostTypical() {
        Map<Set<Item>, Integer> hostsAlike = new HashMap<>();
        items.forEach((source, own) -> hostsAlike.merge(own, source.hosts().size(), Integer::sum));
        return Collections.max(
                items.keySet(),
                Comparator.comparing((Source source) ->
                                source.hosts().names().stream().anyMatch(cast.workers()::contains))
                        .thenComparing(source -> hostsAlike.getOrDefault(items.get(source), 0)));
    }

    private static HostSet without(HostSet hosts, HostSet others) {
        return HostSet.of(
                hosts.names().stream().filter(host -> !others.contains(host)).toList());
    }
}
