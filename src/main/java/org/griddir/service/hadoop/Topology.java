package org.griddir.service.hadoop;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.model.Access;
import org.griddir.model.Bytes;
import org.griddir.model.ConfigFile;
import org.griddir.model.HostSet;
import org.griddir.model.Origin;
import org.griddir.spi.daemon.RackMarks;
import org.griddir.spi.resolve.MasterGroups;
import org.griddir.spi.resolve.Resolution;

/** The script and the map by which masters, and the application masters on workers, find out which rack a host is in. */
public final class Topology {
    public static final String SCRIPT_KEY = "net.topology.script.file.name";
    private static final String SCRIPT_NAME = "topology.sh";

    private static final String LOOK_UP = """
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

            look_up() {
              printf '%s\\n' "$1" | rack_of ||
                { getent hosts -- "$1"; getent ahosts -- "$1"; } | rack_of ||
                { getent hosts -- "$1" >/dev/null || names_at "$1"; } | rack_of
            }

            """;
    // What an application master gets wrong ends with its job, so it waits for nothing.
    private static final String FOR_WORKERS = LOOK_UP + """
            for host in "$@"; do
              look_up "$host" || echo '*' | rack_of
            done
            """;
    private static final String FOR_MASTERS = LOOK_UP
            + """
            is_settled() {
              [ -n "$(find "$HADOOP_PID_DIR/../ANSWERED" -newer "$1" 2>/dev/null)$(find "$1" -mmin +10)" ]
            }

            # Hadoop keeps an answer for good, and the directory may be newer than the map. A mark makes griddir watch look.
            map_is_current_for() {
              case $1 in '' | .* | *[!A-Za-z0-9.:_-]*) return 0 ;; esac
              [ -n "$HADOOP_PID_DIR" ] && mkdir -p "$HADOOP_PID_DIR/MARKS" 2>/dev/null || return 0
              mark=$HADOOP_PID_DIR/MARKS/$1
              if [ ! -e "$mark" ]; then
                touch "$mark" 2>/dev/null || return 0
                for _ in $(seq 50); do
                  [ -d "/proc/$(cat "$HADOOP_PID_DIR/../WATCH_PID" 2>/dev/null || echo none)" ] && ! is_settled "$mark" || break
                  sleep 0.1
                done
              fi
              is_settled "$mark"
            }

            for host in "$@"; do
              look_up "$host" && continue
              map_is_current_for "$host" || OTHERWISE
              look_up "$host" || echo '*' | rack_of
            done
            """.replace("MARKS", RackMarks.FOLDER)
                    .replace("ANSWERED", RackMarks.LAST_POLL)
                    .replace("WATCH_PID", RackMarks.WATCH_PID);

    private Topology() {}

    static void derive(Resolution resolution) {
        if (resolution.daemons().stream().noneMatch(daemon -> daemon.role().needsRacks())) {
            return;
        }
        boolean isMaster =
                resolution.daemons().stream().anyMatch(daemon -> daemon.role().keepsHostLists());
        MasterGroups masters = resolution.masters();
        Optional<ConfigFile> map =
                masters.sharedFile(isMaster ? "racks of all hosts" : "racks", () -> mapFile(masters, isMaster));
        if (map.isEmpty()) {
            return;
        }
        Origin origin = map.get().origin();
        String otherwise = HadoopFeature.RACK_RETRIES.isIn(resolution.version()) ? "exit 1" : "true";
        String script = isMaster ? FOR_MASTERS.replace("OTHERWISE", otherwise) : FOR_WORKERS;
        resolution.derive(SCRIPT_KEY, resolution.placeholders().confDir() + "/" + SCRIPT_NAME, origin);
        resolution.deriveFile(SCRIPT_NAME, script, Access.EXECUTABLE, origin);
        resolution.derivedFiles().put(map.get().name(), map.get());
    }

    /** Only a master reads the hosts that have no rack. */
    private static Optional<ConfigFile> mapFile(MasterGroups masters, boolean ofAllHosts) {
        Map<String, String> racks = masters.grid().racks();
        if (racks.isEmpty()) {
            return Optional.empty();
        }
        HostSet hosts = ofAllHosts ? masters.allHosts() : masters.allHosts().where(racks::containsKey);
        Origin origin =
                new Origin.Rule("groups have a hadoopRack", masters.grid().place());
        return Optional.of(new ConfigFile("topology.map", Bytes.of(mapOf(hosts, racks)), Access.READABLE, origin));
    }

    private static String mapOf(HostSet hosts, Map<String, String> racks) {
        Map<String, String> paths = new TreeMap<>();
        racks.values().forEach(rack -> paths.computeIfAbsent(rack, Topology::pathOf));
        // Hadoop refuses hosts at different depths, so unlisted ones go as deep as the others.
        int depth = paths.values().stream()
                .mapToInt(path -> path.split("/").length - 1)
                .max()
                .orElseThrow();
        String usual = "/default".repeat(Math.max(0, depth - 1)) + "/default-rack";
        StringBuilder map = new StringBuilder("* " + usual + "\n");
        for (String host : hosts.names()) {
            if (HostSet.isPlainName(host)) {
                map.append(host)
                        .append(' ')
                        .append(racks.containsKey(host) ? paths.get(racks.get(host)) : usual)
                        .append('\n');
            }
        }
        return map.toString();
    }

    // Hadoop splits the script's answer at white space.
    private static String pathOf(String rack) {
        return (rack.startsWith("/") ? "" : "/") + rack.replaceAll("[\\s\\p{Cc}]", "_");
    }
}
