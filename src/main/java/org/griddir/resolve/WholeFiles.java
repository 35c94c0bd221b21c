package org.griddir.resolve;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.griddir.hadoop.Audience;
import org.griddir.hadoop.DefaultLogging;
import org.griddir.model.Access;
import org.griddir.model.Bytes;
import org.griddir.model.ConfigFile;
import org.griddir.model.Origin;
import org.griddir.model.Problems;

/** Lays a host's whole files over one another: derived ones, the grid's, its groups' and its local dir's. */
record WholeFiles(Subject subject, Draft draft, Problems problems) {
    List<ConfigFile> layered(List<ConfigFile> derived, LocalLayer local) {
        SortedMap<String, ConfigFile> files = new TreeMap<>();
        files.put(
                DefaultLogging.FILE,
                new ConfigFile(
                        DefaultLogging.FILE,
                        Bytes.of(DefaultLogging.TEXT),
                        Access.READABLE,
                        new Origin.Rule(
                                "Hadoop logs nothing without it", subject.grid().place())));
        derived.forEach(file -> files.put(file.name(), file));
        for (ConfigFile entry : entries()) {
            if (isAllowed(entry)) {
                files.put(entry.name(), entry);
            }
        }
        local.xmlFiles().forEach(xml -> files.remove(xml.name()));
        local.files().forEach(file -> files.put(file.name(), file));
        draft.removeIf(property -> files.containsKey(property.file()));
        return List.copyOf(files.values());
    }

    private List<ConfigFile> entries() {
        List<ConfigFile> entries = new ArrayList<>(subject.grid().declarations().files());
        entries.addAll(new Priorities(subject.groups(), problems)
                .rising(group -> group.declarations().files().stream()
                        .map(file -> new Priorities.Claim<>(
                                "file " + file.name(),
                                List.of(file.content(), file.access()),
                                file.origin().place(),
                                file))));
        return entries;
    }

    private boolean isAllowed(ConfigFile entry) {
        if (Audience.isLocalOnly(entry.name())) {
            problems.error(
                    "local-only-file",
                    entry.origin().place(),
                    entry.name() + " steers a setuid program, so it is never taken from the directory. Remove the"
                            + " entry, and put the file in each host's local-dir.");
            return false;
        }
        draft.all().stream()
                .filter(property ->
                        property.file().equals(entry.name()) && property.layer().compareTo(Layer.DERIVED) > 0)
                .findFirst()
                .ifPresent(hidden -> problems.error(
                        "file-hides-property",
                        entry.origin().place(),
                        "file entry " + entry.name() + " would hide " + hidden.key() + " ("
                                + hidden.origin().place()
                                + "), which belongs in that file. Move the key into the file, or the file's keys into"
                                + " hadoopProperty values."));
        return true;
    }
}
