package org.griddir.service.hdfs.host;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.griddir.model.AllowedDrop;
import org.griddir.model.Grid;
import org.griddir.service.hdfs.HdfsAddresses;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.host.LocalDaemon;
import org.griddir.spi.host.Safeguards;
import org.griddir.spi.host.UsedDir;

/**
 * Finds evidence that a NameNode's nameservice has a namespace, though its name dirs are empty. Each answer is a clause
 * that says where. Hadoop itself checks the shared journal.
 */
record KnownNamespace(LocalDaemon nameNode, Safeguards safeguards) {
    static final String REMEDY = "Restore the settings, or move the namespace into this host's name dirs.";

    /** Fails if this host has no evidence and the directory cannot be asked. */
    Optional<String> find() {
        return inOldNameDirs()
                .or(this::inHostRecords)
                .or(this::inDataDirs)
                .or(this::onEarlierHosts)
                .or(this::inRevisions)
                .or(this::inAllowedDrops);
    }

    Optional<String> inOldNameDirs() {
        return firstWithData(safeguards.dirsOf(HdfsDaemons.NAME_NODE).stream()
                .map(UsedDir::path)
                .toList());
    }

    private Optional<String> inHostRecords() {
        String dirs = safeguards.dirsOf(HdfsDaemons.NAME_NODE).stream()
                .filter(dir -> dir.used() && dir.grid().equalsIgnoreCase(grid().name()))
                .map(dir -> dir.path().toString())
                .collect(joining(", "));
        return dirs.isEmpty() ? Optional.empty() : Optional.of("this host kept it in " + dirs);
    }

    // A DataNode gets its files from the first NameNode that it joins. In a federation, that may be another.
    private Optional<String> inDataDirs() {
        if (!new HdfsAddresses(nameNode.configuration()).federated().isEmpty()) {
            return Optional.empty();
        }
        for (UsedDir dir : safeguards.dirsOf(HdfsDaemons.DATA_NODE)) {
            if (dir.grid().equalsIgnoreCase(grid().name()) && StorageLayout.holdsData(dir.path())) {
                return Optional.of("this host's DataNode has its blocks in " + dir.path());
            }
        }
        return Optional.empty();
    }

    private Optional<String> onEarlierHosts() {
        PastNameNodes past = pastNameNodes();
        String hosts = safeguards.earlierHostsOf(HdfsDaemons.NAME_NODE).stream()
                .filter(host -> !past.servesAnotherNameservice(host))
                .collect(joining(" and "));
        return hosts.isEmpty() ? Optional.empty() : Optional.of("this host last saw its NameNode on " + hosts);
    }

    // Earlier dirs of this host can be checked, so a setting that was corrected before the first format is no evidence.
    private Optional<String> inRevisions() {
        PastNameNodes past = pastNameNodes();
        Iterator<Grid> revisions = safeguards.history().revisionsOf(grid()).iterator();
        while (revisions.hasNext()) {
            List<HostConfig> nameNodes = past.in(revisions.next());
            List<String> hosts = nameNodes.stream().map(HostConfig::host).toList();
            int own = hosts.indexOf(host());
            if (own >= 0) {
                Optional<String> evidence = firstWithData(safeguards.dirsIn(nameNodes.get(own), HdfsDaemons.NAME_NODE));
                if (evidence.isPresent()) {
                    return evidence;
                }
            } else if (!hosts.isEmpty()) {
                return Optional.of("the grid's history has its NameNode on " + String.join(" and ", hosts));
            }
        }
        return Optional.empty();
    }

    // These outlast a history that was pruned.
    private Optional<String> inAllowedDrops() {
        Optional<Long> revision = grid().revision();
        if (revision.isEmpty()) {
            return Optional.empty();
        }
        for (AllowedDrop drop : safeguards.history().allowedDrops(grid().name(), 0, revision.get())) {
            Path dir = Path.of(drop.directory().replace("${griddir.hostname}", host()));
            if (drop.hosts().contains(host()) && StorageLayout.isNameDir(dir)) {
                return Optional.of("it is in " + dir);
            }
        }
        return Optional.empty();
    }

    private static Optional<String> firstWithData(List<Path> nameDirs) {
        return nameDirs.stream().filter(StorageLayout::holdsData).findFirst().map(dir -> "it is in " + dir);
    }

    private PastNameNodes pastNameNodes() {
        return new PastNameNodes(grid(), host(), nameNode::resolve);
    }

    private Grid grid() {
        return nameNode.config().grid();
    }

    private String host() {
        return nameNode.config().host();
    }
}
