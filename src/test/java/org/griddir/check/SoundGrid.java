package org.griddir.check;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.griddir.ldif.LdifFiles;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Problems;
import org.griddir.service.Catalog;

/** The sound grid of docs/checks.md, to which a case adds its few lines. */
final class SoundGrid {
    private static final Set<String> REPEATABLE =
            Set.of("hadoopProperty", "hadoopClientProperty", "hadoopEnv", "hadoopFinal");

    private final Map<String, List<String>> entries = new LinkedHashMap<>();

    SoundGrid(HadoopVersion version) {
        add("red", "objectClass: hadoopGlobalConfig", "hadoopVersion: " + version);
        add("nn", "objectClass: hadoopNameNode", "hostname: nn1", "dfs-name-dir: /data/nn");
        add("master", "objectClass: " + Catalog.jobSystem(version).master().objectClass(), "hostname: master1");
        add(
                "workers",
                "objectClass: hadoopDataNode,"
                        + Catalog.jobSystem(version).worker().objectClass(),
                "hostname: node[1-4]",
                "dfs-data-dir: /data/1");
    }

    /**
     * Each line replaces the entry's line for that attribute. {@code key=value} is short for a hadoopProperty, an
     * attribute with nothing after its colon is removed, and {@code -} removes the entry.
     */
    SoundGrid add(String entry, String... lines) {
        for (String line : lines) {
            String full = line.matches("-|[\\w-]+::?( .*)?") ? line : "hadoopProperty: " + line;
            String attribute = full.split(":", 2)[0];
            List<String> kept = entries.computeIfAbsent(entry, first -> new ArrayList<>());
            kept.removeIf(old -> !REPEATABLE.contains(attribute) && old.startsWith(attribute + ":"));
            if (line.equals("-")) {
                entries.remove(entry);
            } else if (!full.equals(attribute + ":")) {
                kept.add(full);
            }
        }
        return this;
    }

    String text() {
        return entries.entrySet().stream()
                .map(entry -> "dn: " + dnOf(entry.getKey()) + "\n" + String.join("\n", entry.getValue()) + "\n")
                .collect(joining("\n"));
    }

    private static String dnOf(String entry) {
        return entry.contains("=")
                ? entry
                : entry.equals("red") ? "clusterName=red" : "cn=" + entry + ",clusterName=red";
    }

    Path writeIn(Path folder) throws IOException {
        return Files.writeString(folder.resolve("red.ldif"), text());
    }

    Findings checkIn(Path folder) throws IOException {
        Problems read = new Problems();
        return Checker.check(LdifFiles.read(List.of(writeIn(folder)), read).list(), read);
    }
}
