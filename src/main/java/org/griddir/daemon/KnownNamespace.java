package org.griddir.daemon;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.griddir.hadoop.StorageLayout;
import org.griddir.model.AllowedDrop;
import org.griddir.model.Grid;
import org.griddir.service.hdfs.HdfsAddresses;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.HostConfig;

/**
 * Finds signs that a NameNode's nameservice has a namespace, though its name dirs are empty. Each answer is a clause
 * that says where. Hadoop itself checks the shared journal.
 */
record KnownNamespace(Settings settings, HostConfig config, Safeguards safeguards) {
    static final String REMEDY = "Restore the settings, or move the namespace into this host's name dirs.";

    /** It is a {@link org.griddir.model.Failure} if this host shows no sign and the directory cannot be asked. */
    Optional<String> find() {
        return inOldNameDirs()
                .or(this::inHostRecords)
                .or(this::inDataDirs)
                .or(this::onEarlierHosts)
                .or(this::inRevisions)
                .or(this::inAllowedDrops);
    }

    Optional<String> inOldNameDirs() {
        return firstWithData(safeguards.storage().of(HdfsDaemons.NAME_NODE).stream()
                .map(UsedDir::path)
                .toList());
    }

    private Optional<String> inHostRecords() {
        String dirs = safeguards.storage().of(HdfsDaemons.NAME_NODE).stream()
                .filter(dir ->
                        dir.used() && dir.grid().equalsIgnoreCase(config.grid().name()))
                .map(dir -> dir.path().toString())
                .collect(joining(", "));
        return dirs.isEmpty() ? Optional.empty() : Optional.of("this host kept it in " + dirs);
    }

    // A DataNode gets its files from the first NameNode that it joins. In a federation, that may be another.
    private Optional<String> inDataDirs() {
        if (!new HdfsAddresses(config.configuration()).federated().isEmpty()) {
            return Optional.empty();
        }
        for (UsedDir dir : safeguards.storage().of(HdfsDaemons.DATA_NODE)) {
            if (dir.grid().equalsIgnoreCase(config.grid().name()) && dir.holdsData()) {
                return Optional.of("this host's DataNode has its blocks in " + dir.path());
            }
        }
        return Optional.empty();
    }

    private Optional<String> onEarlierHosts() {
        PastNameNodes past = new PastNameNodes(config);
        String hosts = safeguards.storage().earlierNameNodes().stream()
                .filter(host -> !past.servesAnotherNameservice(host))
                .collect(joining(" and "));
        return hosts.isEmpty() ? Optional.empty() : Optional.of("this host last saw its NameNode on " + hosts);
    }

    // Earlier dirs of this host can be checked, so a setting that was corrected before the first format is no sign.
    private Optional<String> inRevisions() {
        PastNameNodes past = new PastNameNodes(config);
        Iterator<Grid> revisions =
                safeguards.history().revisionsOf(config.grid()).iterator();
        while (revisions.hasNext()) {
            List<HostConfig> nameNodes = past.in(revisions.next());
            Optional<HostConfig> own = nameNodes.stream()
                    .filter(nameNode -> nameNode.host().equals(config.host()))
                    .findFirst();
            if (own.isPresent()) {
                Optional<String> sign =
                        firstWithData(UsedStorage.lastingDirsOf(HdfsDaemons.NAME_NODE, own.get(), settings));
                if (sign.isPresent()) {
                    return sign;
                }
            } else if (!nameNodes.isEmpty()) {
                return Optional.of("the grid's history has its NameNode on "
                        + nameNodes.stream().map(HostConfig::host).collect(joining(" and ")));
            }
        }
        return Optional.empty();
    }

    // These outlast a history that was pruned.
    private Optional<String> inAllowedDrops() {
        Grid grid = config.grid();
        if (grid.revision().isEmpty()) {
            return Optional.empty();
        }
        for (AllowedDrop drop : safeguards
                .history()
                .allowedDrops(grid.name(), 0, grid.revision().get())) {
            Path dir = Path.of(drop.directory().replace("${griddir.hostname}", config.host()));
            if (drop.hosts().contains(config.host())
                    && StorageLayout.NAME_DIR_MARKS.stream().map(dir::resolve).anyMatch(Files::exists)) {
                return Optional.of("it is in " + dir);
            }
        }
        return Optional.empty();
    }

    private static Optional<String> firstWithData(List<Path> nameDirs) {
        return nameDirs.stream()
                .filter(dir -> UsedDir.holdsData(HdfsDaemons.NAME_NODE, dir))
                .findFirst()
                .map(dir -> "it is in " + dir);
    }
}
