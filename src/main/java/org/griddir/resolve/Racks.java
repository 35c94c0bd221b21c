package org.griddir.resolve;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.griddir.model.Access;
import org.griddir.model.Bytes;
import org.griddir.model.ConfigFile;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HostSet;
import org.griddir.model.Origin;
import org.griddir.model.Role;

/** Which rack each host is in, and the script and map by which a master finds out. */
public final class Racks {
    private static final String SCRIPT_KEY = "net.topology.script.file.name";
    private static final String SCRIPT_NAME = "topology.sh";

    private static final String SCRIPT = """
            #!/bin/sh
            # Written by griddir. Prints the rack of each host name or IP address, from topology.map.
            map=$(dirname "$0")/topology.map

            # The rack of the first word on standard input that the map lists, in full or by its first label.
            rack_of() {
              tr -s ' \\t' '\\n' | awk -v map="$map" '
                { word = tolower($0); words[++count] = word; wanted[word] = 1 }
                word ~ /^[^:]*[a-z][^:]*$/ { sub(/\\..*/, "", word); labels[count] = word; wanted[word] = 1 }
                END {
                  while ((getline < map) > 0) if ($1 in wanted) racks[$1] = $2
                  for (i = 1; i <= count; i++) if (words[i] in racks) { print racks[words[i]]; exit }
                  for (i = 1; i <= count; i++) if (labels[i] in racks) { print racks[labels[i]]; exit }
                  exit 1
                }'
            }

            # For an address with no name in DNS: the listed names that lead to it.
            names_at() {
              awk '$1 ~ /[a-z]/ { print $1 }' "$map" | timeout 10 xargs -r getent ahosts |
                awk -v address="$1" 'NF > 2 { name = $3 } $1 == address { print name }'
            }

            for host in "$@"; do
              printf '%s\\n' "$host" | rack_of ||
                { getent hosts -- "$host"; getent ahosts -- "$host"; } | rack_of ||
                { getent hosts -- "$host" >/dev/null || names_at "$host"; } | rack_of ||
                echo '*' | rack_of
            done
            """;

    private Racks() {}

    /** The rack of every host that has one. Of several groups with a rack, the highest priority decides. */
    public static Map<String, String> byHost(Grid grid) {
        Map<String, String> racks = new HashMap<>();
        grid.groups().stream()
                .filter(group -> group.rack().isPresent())
                .sorted(Comparator.comparingInt(Group::priority))
                .forEach(group -> group.hosts()
                        .names()
                        .forEach(host -> racks.put(host, group.rack().orElseThrow())));
        return racks;
    }

    static List<ConfigFile> derive(Subject subject, Draft draft) {
        boolean asks = Stream.of(Role.values()).anyMatch(role -> role.keepsHostLists() && subject.has(role));
        Map<String, String> racks = asks ? byHost(subject.grid()) : Map.of();
        if (racks.isEmpty()) {
            return List.of();
        }
        Origin origin =
                new Origin.Rule("groups have a hadoopRack", subject.grid().place());
        draft.derive(SCRIPT_KEY, subject.confDir() + "/" + SCRIPT_NAME, origin);
        return List.of(
                new ConfigFile(SCRIPT_NAME, Bytes.of(SCRIPT), Access.EXECUTABLE, origin),
                new ConfigFile("topology.map", Bytes.of(mapOf(racks)), Access.READABLE, origin));
    }

    private static String mapOf(Map<String, String> racks) {
        Map<String, String> paths = new TreeMap<>();
        racks.values().forEach(rack -> paths.computeIfAbsent(rack, Racks::pathOf));
        // Hadoop refuses hosts at different depths, so unlisted ones go as deep as the others.
        int depth = paths.values().stream()
                .mapToInt(path -> path.split("/").length - 1)
                .max()
                .orElseThrow();
        StringBuilder map = new StringBuilder("* " + "/default".repeat(Math.max(0, depth - 1)) + "/default-rack\n");
        for (String host : HostSet.of(racks.keySet()).names()) {
            if (HostSet.isPlainName(host)) {
                map.append(host).append(' ').append(paths.get(racks.get(host))).append('\n');
            }
        }
        return map.toString();
    }

    // Hadoop parts the script's answer at blanks.
    private static String pathOf(String rack) {
        return (rack.startsWith("/") ? "" : "/") + rack.replaceAll("[\\s\\p{Cc}]", "_");
    }
}
