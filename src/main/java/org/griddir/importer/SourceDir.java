package org.griddir.importer;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.griddir.compare.ConfView;
import org.griddir.config.ConfLayout;
import org.griddir.config.Configuration;
import org.griddir.model.Failure;
import org.griddir.model.HadoopVersion;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.model.Quotes;
import org.griddir.spi.importer.ImportedDir;

/** A conf dir to import, and the hosts that use it. Two are equal only if they are the same object. */
final class SourceDir implements ImportedDir {
    private final HostSet hosts;
    private final ConfView view;

    SourceDir(HostSet hosts, ConfView view) {
        this.hosts = hosts;
        this.view = view;
    }

    /** Reads {@code HOST=DIR} arguments, and gives the hosts of each folder. */
    static Map<Path, HostSet> parse(List<String> arguments) {
        Map<String, Path> dirByHost = new HashMap<>();
        Map<Path, List<HostSet>> hostsByDir = new TreeMap<>();
        for (String argument : arguments) {
            String[] sides = argument.split("=", 2);
            if (sides.length < 2 || sides[0].isBlank() || sides[1].isEmpty()) {
                throw Failure.usage(Quotes.of(argument) + " is not HOST=DIR, such as 'node[1-9]=/etc/hadoop/conf'");
            }
            Path dir = Path.of(sides[1]);
            HostSet hosts = HostRanges.expand(sides[0]);
            if (hosts.isEmpty()) {
                throw Failure.usage(Quotes.of(sides[0]) + " names no host");
            }
            for (String host : hosts.names()) {
                Path earlier = dirByHost.put(host, dir);
                if (earlier != null && !earlier.equals(dir)) {
                    throw Failure.usage(host + " is given both " + earlier + " and " + dir
                            + ". Take it out of one range, as in 'node[1-9]!node5'.");
                }
            }
            hostsByDir.computeIfAbsent(dir, first -> new ArrayList<>()).add(hosts);
        }
        Map<Path, HostSet> dirs = new TreeMap<>();
        hostsByDir.forEach((dir, hosts) -> dirs.put(dir, HostSet.union(hosts)));
        return dirs;
    }

    static SourceDir read(Path dir, HostSet hosts, HadoopVersion version) {
        ConfView view = ConfView.read(dir, version);
        if (view.layout().siteFiles().stream().allMatch(name -> view.file(name).isEmpty())) {
            throw Failure.wrong(
                    dir + " has no " + ConfLayout.CORE_SITE + " and no other site file, so it is not a Hadoop conf dir."
                            + " That is usually etc/hadoop or conf below Hadoop's install.");
        }
        return new SourceDir(hosts, view);
    }

    static HostSet hostsOf(Collection<SourceDir> dirs) {
        return HostSet.union(dirs.stream().map(SourceDir::hosts).toList());
    }

    @Override
    public HostSet hosts() {
        return hosts;
    }

    @Override
    public Configuration configuration() {
        return view.configuration();
    }

    @Override
    public HostSet hostsIn(String file) {
        return view.hostsIn(file);
    }

    ConfView view() {
        return view;
    }

    boolean isUsedByAnyOf(HostSet others) {
        return hosts.names().stream().anyMatch(others::contains);
    }
}
