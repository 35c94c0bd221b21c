package org.griddir.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.griddir.model.Access;
import org.griddir.model.Bytes;
import org.griddir.model.ConfigFile;
import org.griddir.model.Grid;
import org.griddir.model.Origin;
import org.griddir.resolve.ClientConfig;
import org.griddir.resolve.HostConfig;
import org.griddir.resolve.Property;
import org.griddir.resolve.PropertySet;

/** The files of a conf dir, sorted by name. */
public final class Renderer {
    private Renderer() {}

    public static List<ConfigFile> render(HostConfig config, RunLayout layout) {
        SortedMap<String, ConfigFile> files = xmlFiles(config.grid(), config.properties(), config.localAccess());
        config.files().forEach(file -> files.put(file.name(), file));
        files.put(EnvScript.NAME, EnvScript.of(config, layout));
        return List.copyOf(files.values());
    }

    public static List<ConfigFile> render(ClientConfig config) {
        return List.copyOf(
                xmlFiles(config.grid(), config.properties(), Map.of()).values());
    }

    /** What people wrote of a hadoop-env.sh: the file entry's text and the variables. */
    public static Bytes withoutOwnLines(Bytes envScript) {
        return EnvScript.withoutOwnLines(envScript);
    }

    private static SortedMap<String, ConfigFile> xmlFiles(
            Grid grid, PropertySet properties, Map<String, Access> access) {
        SortedMap<String, List<Property>> byFile = new TreeMap<>();
        for (String name : properties.version().siteFiles()) {
            byFile.put(name, new ArrayList<>());
        }
        access.keySet().forEach(name -> byFile.put(name, new ArrayList<>()));
        for (Property property : properties.all()) {
            byFile.computeIfAbsent(property.file(), name -> new ArrayList<>()).add(property);
        }
        Origin origin = new Origin.Rule("written from properties", grid.place());
        SortedMap<String, ConfigFile> files = new TreeMap<>();
        byFile.forEach((name, content) -> files.put(
                name, new ConfigFile(name, SiteXml.of(content), access.getOrDefault(name, Access.READABLE), origin)));
        return files;
    }
}
