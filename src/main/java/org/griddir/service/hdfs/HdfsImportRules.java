package org.griddir.service.hdfs;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.hadoop.Address;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.model.HadoopVersion;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.model.Role;
import org.griddir.service.hadoop.DefaultFileSystem;
import org.griddir.spi.importer.DetectedMaster;
import org.griddir.spi.importer.ImportContext;
import org.griddir.spi.importer.ImportRules;
import org.griddir.spi.importer.ImportedDir;

/** Finds the roles of HDFS in the addresses of a grid's conf dirs. */
final class HdfsImportRules implements ImportRules {
    private static final String SHARED_EDITS = "dfs.namenode.shared.edits.dir";

    @Override
    public List<DetectedMaster> masters(ImportContext context) {
        List<DetectedMaster> nameNodes = nameNodes(context);
        List<DetectedMaster> masters = new ArrayList<>(nameNodes);
        // In a failover pair, the standby does the work of a SecondaryNameNode.
        if (nameNodes.isEmpty()
                || nameNodes.stream().anyMatch(master -> master.hosts().size() < 2)) {
            masters.add(new DetectedMaster(HdfsRoles.SECONDARY_NAME_NODE, secondaries(context)));
        }
        masters.add(
                new DetectedMaster(HdfsRoles.JOURNAL_NODE, context.hostsInAnyDir(HdfsImportRules::journalAddresses)));
        return masters;
    }

    @Override
    public List<Role> workerRoles(ImportContext context) {
        if (context.anyDirHas(HdfsImportRules::nameservices) || context.anyDirHas(HdfsImportRules::nameNodeAddress)) {
            return List.of(HdfsRoles.DATA_NODE);
        }
        return List.of();
    }

    @Override
    public Optional<String> whyDerivedKeyIsHarmless(String key, boolean hadItsFile) {
        return switch (key) {
            case "dfs.nameservice.id", "dfs.ha.namenode.id" ->
                Optional.of("Hadoop works it out from the host's address");
            case "dfs.http.address" -> Optional.of("where the NameNode's web server is anyway");
            default -> Optional.empty();
        };
    }

    private static List<DetectedMaster> nameNodes(ImportContext context) {
        Set<String> names = new LinkedHashSet<>();
        for (ImportedDir dir : context.dirs()) {
            names.addAll(nameservices(dir));
        }
        List<DetectedMaster> found = new ArrayList<>();
        for (String name : names) {
            HostSet hosts = context.hostsByMajority(dir -> addressesOf(name, dir));
            if (!hosts.isEmpty()) {
                found.add(new DetectedMaster(HdfsRoles.NAME_NODE, hosts, Optional.of(name)));
            }
        }
        if (found.isEmpty()) {
            return List.of(
                    new DetectedMaster(HdfsRoles.NAME_NODE, context.hostsByMajority(HdfsImportRules::nameNodeAddress)));
        }
        // Cloudera Manager and Ambari give clients the addresses of a pair, but not what it takes to run one.
        boolean hasJournal = context.anyDirHas(dir -> dir.family(SHARED_EDITS));
        List<DetectedMaster> runnable = new ArrayList<>();
        for (DetectedMaster master : found) {
            if (hasJournal || master.hosts().size() == 1) {
                runnable.add(master);
            } else {
                context.warnings()
                        .accept(HostRanges.fold(master.hosts())
                                + " did not get the NameNode role, since no conf dir sets " + SHARED_EDITS
                                + ". Import the NameNodes' own conf dirs too.");
            }
        }
        return runnable;
    }

    private static List<String> nameservices(ImportedDir dir) {
        List<String> internal = dir.list("dfs.internal.nameservices");
        if (internal.isEmpty()
                && HadoopFeature.HIGH_AVAILABILITY.isIn(dir.configuration().version())) {
            return dir.list(Nameservice.NAMES);
        }
        return internal;
    }

    private static List<String> addressesOf(String nameservice, ImportedDir dir) {
        String key = Nameservice.RPC_ADDRESS + "." + nameservice;
        List<String> ids = dir.list("dfs.ha.namenodes." + nameservice);
        if (ids.isEmpty()) {
            return dir.list(key);
        }
        return ids.stream().flatMap(id -> dir.list(key + "." + id).stream()).toList();
    }

    private static List<String> nameNodeAddress(ImportedDir dir) {
        String text = dir.value(Nameservice.RPC_ADDRESS).orElse("");
        String fileSystem = dir.value(DefaultFileSystem.KEY).orElse("");
        // Hadoop 1 also takes a bare host:port for its file system.
        if (text.isEmpty() && fileSystem.matches("(?i)hdfs://.+|[^:/]+:\\d+")) {
            text = fileSystem;
        }
        Optional<Address> address = Address.parse(text);
        if (address.isEmpty()) {
            return List.of();
        }
        boolean isNameservice = address.get().port().isEmpty()
                && dir.list(Nameservice.NAMES).contains(address.get().host());
        return isNameservice ? List.of() : List.of(text);
    }

    private static HostSet secondaries(ImportContext context) {
        HostSet addressed = context.hostsInAnyDir(dir -> dir.family("dfs.namenode.secondary.http-address"))
                .with(context.hostsInAnyDir(dir -> dir.family("dfs.namenode.secondary.https-address")));
        if (addressed.isEmpty() && context.version() == HadoopVersion.ONE) {
            // Despite its name, this file lists the SecondaryNameNodes.
            return context.hostsInAnyDir(dir -> dir.hostsIn("masters").names());
        }
        return addressed;
    }

    private static List<String> journalAddresses(ImportedDir dir) {
        List<String> addresses = new ArrayList<>();
        Matcher quorum = Pattern.compile("qjournal://([^/,]+)").matcher(String.join(",", dir.family(SHARED_EDITS)));
        while (quorum.find()) {
            addresses.addAll(List.of(quorum.group(1).split(";")));
        }
        return addresses;
    }
}
