package org.griddir.importer;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.griddir.model.HadoopVersion;
import org.griddir.model.HostSet;
import org.griddir.model.Role;
import org.griddir.service.Catalog;
import org.griddir.service.hdfs.HdfsRoles;

/** Who does what in a grid, as its conf dirs tell it. */
record Cast(List<Post> posts, HostSet workers, Set<Role> workerRoles) {
    private static final List<String> LISTS = List.of("workers", "slaves");

    static Cast of(List<Source> sources, HadoopVersion version, Remarks remarks) {
        HostNames names = new HostNames(Source.hostsOf(sources.stream().map(Source::hosts)));
        Posts finder = new Posts(sources, names, version, remarks);
        List<Post> posts = finder.find();
        Set<Role> roles = new TreeSet<>();
        if (finder.usesHdfs()) {
            roles.add(HdfsRoles.DATA_NODE);
        }
        if (finder.usesJobs()) {
            roles.add(Catalog.jobSystem(version).worker());
        }
        HostSet masters = Source.hostsOf(posts.stream().map(Post::hosts));
        HostSet workers = roles.isEmpty() ? HostSet.EMPTY : workers(sources, names, masters, remarks);
        return new Cast(posts, workers, roles);
    }

    /** The workers, if one of these hosts is a master that gets their list. */
    HostSet workersListedOn(HostSet hosts) {
        boolean listed = posts.stream()
                .anyMatch(post -> post.role().keepsHostLists()
                        && post.hosts().names().stream().anyMatch(hosts::contains));
        return listed ? workers : HostSet.EMPTY;
    }

    HostSet hosts() {
        return Source.hostsOf(Stream.concat(Stream.of(workers), posts.stream().map(Post::hosts)));
    }

    /** A master's own list is the one that counts; a worker's copy is often stale. */
    private static HostSet workers(List<Source> sources, HostNames names, HostSet masters, Remarks remarks) {
        List<Source> ofMasters = sources.stream()
                .filter(source -> masters.names().stream().anyMatch(source.hosts()::contains))
                .toList();
        return Stream.of(ofMasters, sources)
                .map(some -> Source.hostsOf(some.stream().map(source -> listedIn(source, names))))
                .filter(listed -> !listed.isEmpty())
                .findFirst()
                .orElseGet(() -> {
                    remarks.add(
                            ImportNote.Topic.GUESSED,
                            "No conf dir lists the workers, so they are the hosts that are no master.");
                    return unlisted(sources, names.given(), masters);
                });
    }

    private static HostSet listedIn(Source source, HostNames names) {
        Stream<String> admitted =
                source.value("dfs.hosts").map(path -> path.substring(path.lastIndexOf('/') + 1)).stream();
        return Stream.concat(LISTS.stream(), admitted)
                .map(list -> HostSet.of(source.view().hostsIn(list).names().stream()
                        .flatMap(name -> names.hostNamed(name).stream())
                        .toList()))
                .filter(hosts -> !hosts.isEmpty())
                .findFirst()
                .orElse(HostSet.EMPTY);
    }

    private static HostSet unlisted(List<Source> sources, HostSet given, HostSet masters) {
        if (given.size() == 1 && given.equals(masters)) {
            return given;
        }
        List<Source> storing = sources.stream()
                .filter(source -> source.value("dfs.datanode.data.dir").isPresent())
                .toList();
        return Stream.of(storing, sources)
                .map(some -> HostSet.of(some.stream()
                        .flatMap(source -> source.hosts().names().stream())
                        .filter(host -> !masters.contains(host))
                        .toList()))
                .filter(hosts -> !hosts.isEmpty())
                .findFirst()
                .orElse(HostSet.EMPTY);
    }
}
