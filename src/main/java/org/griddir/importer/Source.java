package org.griddir.importer;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.griddir.compare.ConfView;
import org.griddir.config.Configuration;
import org.griddir.config.Property;
import org.griddir.config.Value;
import org.griddir.hadoop.Keys;
import org.griddir.model.Failure;
import org.griddir.model.HadoopVersion;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.model.Quotes;
import org.griddir.service.Catalog;

/** A conf dir, and the hosts that use it. */
final class Source {
    private final HostSet hosts;
    private final ConfView view;

    Source(HostSet hosts, ConfView view) {
        this.hosts = hosts;
        this.view = view;
    }

    /** Reads {@code HOST=DIR} arguments. Hosts that name the same folder share one source. */
    static Map<Path, HostSet> parse(List<String> arguments) {
        Map<String, Path> dirsByHost = new HashMap<>();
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
            hosts.names().forEach(host -> assign(host, dir, dirsByHost));
        }
        Map<Path, List<String>> hostsByDir = new HashMap<>();
        dirsByHost.forEach((host, dir) ->
                hostsByDir.computeIfAbsent(dir, first -> new ArrayList<>()).add(host));
        Map<Path, HostSet> sources = new TreeMap<>();
        hostsByDir.forEach((dir, hosts) -> sources.put(dir, HostSet.of(hosts)));
        return sources;
    }

    static Source read(Path dir, HostSet hosts, HadoopVersion version) {
        ConfView view = ConfView.read(dir, version);
        if (Catalog.layout(version).siteFiles().stream()
                .allMatch(name -> view.file(name).isEmpty())) {
            throw Failure.wrong(dir + " has no core-site.xml and no other site file, so it is not a Hadoop conf dir."
                    + " That is usually etc/hadoop or conf below Hadoop's install.");
        }
        return new Source(hosts, view);
    }

    static HostSet hostsOf(Stream<HostSet> sets) {
        return HostSet.of(sets.flatMap(set -> set.names().stream()).toList());
    }

    HostSet hosts() {
        return hosts;
    }

    ConfView view() {
        return view;
    }

    /** What the key is set to, with references filled in. Hadoop's default does not count. */
    Optional<String> value(String key) {
        Configuration properties = view.configuration();
        return properties
                .property(key)
                .map(Property::value)
                .filter(value -> !value.isBlank())
                .flatMap(set -> properties.readBy("${user.name}").get(key).map(Value::text))
                .map(String::strip);
    }

    /** The values of the key and of its forms for one nameservice or id. */
    List<String> family(String key) {
        String spelt = Keys.spell(key, view.version());
        return view.configuration().properties().stream()
                .map(Property::key)
                .filter(other -> other.equals(spelt) || other.startsWith(spelt + "."))
                .flatMap(other -> value(other).stream())
                .toList();
    }

    List<String> list(String key) {
        return value(key).stream()
                .flatMap(value -> Stream.of(value.split(",")))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    private static void assign(String host, Path dir, Map<String, Path> dirsByHost) {
        Path earlier = dirsByHost.put(host, dir);
        if (earlier != null && !earlier.equals(dir)) {
            throw Failure.usage(host + " is given both " + earlier + " and " + dir
                    + ". Take it out of one range, as in 'node[1-9]!node5'.");
        }
    }
}
