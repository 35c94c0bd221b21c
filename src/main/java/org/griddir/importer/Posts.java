package org.griddir.importer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.hadoop.Address;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.model.HadoopVersion;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.model.Role;
import org.griddir.service.Catalog;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.service.mr1.Mr1Roles;
import org.griddir.service.yarn.YarnRoles;

/** Finds a grid's masters in the addresses of its conf dirs. */
record Posts(List<Source> sources, HostNames names, HadoopVersion version, Remarks remarks) {
    private static final String RPC_ADDRESS = "dfs.namenode.rpc-address";
    private static final String SHARED_EDITS = "dfs.namenode.shared.edits.dir";
    private static final String RESOURCE_MANAGER = "yarn.resourcemanager.";
    private static final Pattern JOURNAL = Pattern.compile("qjournal://([^/]+)");

    List<Post> find() {
        List<Post> posts = new ArrayList<>(nameNodes());
        posts.add(post(HdfsRoles.SECONDARY_NAME_NODE, secondaries(posts)));
        posts.add(post(HdfsRoles.JOURNAL_NODE, anywhere(Posts::journalAddresses)));
        sources.stream()
                .map(this::jobMasterOf)
                .distinct()
                .sorted(Comparator.comparingInt(HostSet::size).reversed())
                .filter(hosts -> posts.stream()
                        .noneMatch(other -> other.role().isJobMaster()
                                && !Collections.disjoint(other.hosts().names(), hosts.names())))
                .forEachOrdered(
                        hosts -> posts.add(post(Catalog.jobSystem(version).master(), hosts)));
        posts.add(post(YarnRoles.HISTORY_SERVER, anywhere(source -> source.list("mapreduce.jobhistory.address"))));
        return posts.stream()
                .filter(post -> !post.hosts().isEmpty() && version.has(post.role()))
                .toList();
    }

    boolean usesHdfs() {
        return sources.stream()
                .anyMatch(source -> !nameservicesOf(source).isEmpty()
                        || !nameNodeAddress(source).isEmpty());
    }

    boolean usesJobs() {
        return sources.stream().anyMatch(source -> !jobMasterAddresses(source).isEmpty());
    }

    private List<Post> nameNodes() {
        List<Post> posts = sources.stream()
                .flatMap(source -> nameservicesOf(source).stream())
                .distinct()
                .map(name -> new Post(
                        HdfsRoles.NAME_NODE, byMajority(source -> addressesOf(name, source)), Optional.of(name)))
                .filter(post -> !post.hosts().isEmpty())
                .toList();
        return posts.isEmpty()
                ? List.of(post(HdfsRoles.NAME_NODE, byMajority(this::nameNodeAddress)))
                : posts.stream().filter(this::canRun).toList();
    }

    // Cloudera Manager and Ambari give clients the addresses of an HA pair, but not what it takes to run one.
    private boolean canRun(Post post) {
        boolean runs = post.hosts().size() == 1
                || sources.stream()
                        .anyMatch(source -> !source.family(SHARED_EDITS).isEmpty());
        if (!runs) {
            remarks.add(
                    ImportNote.Topic.WARNING,
                    HostRanges.fold(post.hosts()) + " did not get the NameNode role, since no conf dir sets "
                            + SHARED_EDITS + ". Import the NameNodes' own conf dirs too.");
        }
        return runs;
    }

    private List<String> nameservicesOf(Source source) {
        List<String> own = source.list("dfs.internal.nameservices");
        return own.isEmpty() && HadoopFeature.HIGH_AVAILABILITY.isIn(version) ? source.list("dfs.nameservices") : own;
    }

    private static List<String> addressesOf(String nameservice, Source source) {
        List<String> ids = source.list("dfs.ha.namenodes." + nameservice);
        String key = RPC_ADDRESS + "." + nameservice;
        return ids.isEmpty()
                ? source.list(key)
                : ids.stream()
                        .flatMap(id -> source.value(key + "." + id).stream())
                        .toList();
    }

    // Hadoop 1 also takes a bare host:port for its file system.
    private List<String> nameNodeAddress(Source source) {
        return source
                .value(RPC_ADDRESS)
                .or(() -> source.value("fs.defaultFS").filter(uri -> uri.matches("(?i)hdfs://.+|[^:/]+:\\d+")))
                .filter(address -> Address.parse(address)
                        .filter(parsed -> !source.list("dfs.nameservices").contains(parsed.host())
                                || parsed.port().isPresent())
                        .isPresent())
                .stream()
                .toList();
    }

    // Despite its name, Hadoop 1's masters file lists the SecondaryNameNodes. A standby does their work in an HA pair.
    private HostSet secondaries(List<Post> nameNodes) {
        if (!nameNodes.isEmpty()
                && nameNodes.stream().allMatch(post -> post.hosts().size() > 1)) {
            return HostSet.EMPTY;
        }
        HostSet addressed = anywhere(source -> Stream.of("http", "https")
                .flatMap(scheme -> source.family("dfs.namenode.secondary." + scheme + "-address").stream())
                .toList());
        return addressed.isEmpty() && !HadoopFeature.HIGH_AVAILABILITY.isIn(version)
                ? anywhere(source -> source.view().hostsIn("masters").names())
                : addressed;
    }

    private static List<String> journalAddresses(Source source) {
        return source.family(SHARED_EDITS).stream()
                .flatMap(value -> JOURNAL.matcher(value).results())
                .flatMap(quorum -> Stream.of(quorum.group(1).split(";")))
                .toList();
    }

    private HostSet jobMasterOf(Source source) {
        return names.hostsAt(jobMasterAddresses(source));
    }

    private List<String> jobMasterAddresses(Source source) {
        if (version.has(Mr1Roles.JOB_TRACKER)) {
            return source.value("mapred.job.tracker").filter(address -> !address.equals("local")).stream()
                    .toList();
        }
        List<String> suffixes = source.value(RESOURCE_MANAGER + "ha.enabled")
                        .filter("true"::equalsIgnoreCase)
                        .isPresent()
                ? source.list(RESOURCE_MANAGER + "ha.rm-ids").stream()
                        .map(id -> "." + id)
                        .toList()
                : List.of("");
        boolean usesYarn =
                source.value("mapreduce.framework.name").filter("yarn"::equals).isPresent()
                        || !source.view().propertiesOf("yarn-site.xml").isEmpty();
        return suffixes.stream()
                .flatMap(suffix -> Stream.of("address", "resource-tracker.address", "hostname")
                        .flatMap(key -> source.value(RESOURCE_MANAGER + key + suffix).stream())
                        .findFirst()
                        .or(() -> Optional.of("0.0.0.0").filter(hadoopsDefault -> usesYarn))
                        .stream())
                .toList();
    }

    private HostSet anywhere(Function<Source, List<String>> addresses) {
        return Source.hostsOf(sources.stream().map(addresses).map(names::hostsAt));
    }

    /** Where hosts disagree, which is reported as a difference, the most hosts are believed. */
    private HostSet byMajority(Function<Source, List<String>> addresses) {
        Map<HostSet, Integer> votes = new LinkedHashMap<>();
        sources.forEach(source -> votes.merge(
                names.hostsAt(addresses.apply(source)), source.hosts().size(), Integer::sum));
        votes.remove(HostSet.EMPTY);
        return votes.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(HostSet.EMPTY);
    }

    private static Post post(Role role, HostSet hosts) {
        return new Post(role, hosts, Optional.empty());
    }
}
