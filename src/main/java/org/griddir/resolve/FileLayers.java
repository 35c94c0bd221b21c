package org.griddir.resolve;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.griddir.config.Property;
import org.griddir.model.ConfigFile;
import org.griddir.service.Catalog;
import org.griddir.spi.resolve.Resolution;

/** Lays a host's whole files over one another: derived ones, the grid's, its groups' and its local dir's. */
record FileLayers(Resolution resolution, Priorities priorities) {
    /** An XML file takes the place of the properties that belong in it; they follow the text of any other. */
    List<ConfigFile> layered(LocalLayer local) {
        SortedMap<String, ConfigFile> files = new TreeMap<>(resolution.derivedFiles());
        for (ConfigFile entry : entries()) {
            if (Catalog.isLocalOnly(entry.name())) {
                resolution
                        .problems()
                        .error(
                                "local-only-file",
                                entry.origin().place(),
                                entry.name()
                                        + " steers a setuid program, so it is never taken from the directory. Remove the"
                                        + " entry, and put the file in each host's local-dir.");
            } else {
                refuseHiddenProperties(entry);
                files.put(entry.name(), entry);
            }
        }
        local.xmlFiles().forEach(xml -> files.remove(xml.name()));
        local.files().forEach(file -> files.put(file.name(), file));
        resolution.builder().removeIf(property -> files.containsKey(property.file()) && isXml(property.file()));
        return List.copyOf(files.values());
    }

    private List<ConfigFile> entries() {
        List<ConfigFile> entries =
                new ArrayList<>(resolution.grid().declarations().files());
        entries.addAll(priorities.rising(group -> group.declarations().files().stream()
                .map(file -> new Priorities.Claim<>(
                        "file " + file.name(),
                        List.of(file.content(), file.access()),
                        file.origin().place(),
                        file))));
        return entries;
    }

    private void refuseHiddenProperties(ConfigFile entry) {
        for (Property hidden : resolution.configuration().propertiesIn(entry.name())) {
            if (hidden.layer().isWritten() && isXml(entry.name())) {
                resolution
                        .problems()
                        .error(
                                "file-hides-property",
                                entry.origin().place(),
                                "file entry " + entry.name() + " would hide " + hidden.key() + " ("
                                        + hidden.origin().place()
                                        + "), which belongs in that file. Move the key into the file, or the file's keys into"
                                        + " hadoopProperty values.");
                return;
            }
        }
    }

    private boolean isXml(String file) {
        return resolution.masters().layout().syntaxOf(file).isXml();
    }
}
