package org.griddir.client;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.confdir.ConfDirGrid;
import org.griddir.config.Configuration;
import org.griddir.config.Layer;
import org.griddir.config.Property;
import org.griddir.hadoop.Keys;
import org.griddir.model.Failure;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Origin;
import org.griddir.model.Place;
import org.griddir.service.Catalog;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.ClientConfig;
import org.griddir.xml.HadoopXml;
import org.griddir.xml.XmlProperty;

/** The grid that the user is on: that of the conf dir which their {@code hadoop} reads, or else that of the settings. */
final class CurrentGrid {
    private final Client client;
    private final Optional<Path> confDir;

    CurrentGrid(Client client) {
        this.client = client;
        this.confDir = OwnConfDir.inUse(client.settings());
    }

    /** For a call that has no plain path. */
    String name(String howToName) {
        return gridOfConfDir()
                .or(() -> client.settings().get(Option.GRID))
                .orElseThrow(() -> Target.missingGrid(howToName));
    }

    /**
     * The grid on which a plain path means what it means to the user's own {@code hadoop}.
     *
     * @param subject what may be a plain path, to begin a sentence
     * @param named the grids that the call names, one of which a conf dir of the user's own making may be for
     */
    String forPlainPaths(String subject, List<String> named, String howToName) {
        Optional<String> written = gridOfConfDir();
        Optional<String> usual = written.or(() -> client.settings().get(Option.GRID));
        DefaultFileSystem own = fileSystem();
        if (own.root().isEmpty()) {
            return usual.orElseThrow(() -> Failure.usage(subject + " names no grid, and you have no current one, so "
                    + Target.missingGrid(howToName).getMessage()));
        }
        List<String> candidates = new ArrayList<>(usual.stream().toList());
        if (written.isEmpty()) {
            candidates.addAll(named);
        }
        for (String grid : candidates) {
            ClientConfig config = LocalDiskGuard.apply(client.config(grid, Optional.empty()));
            if (own.isSameAs(new DefaultFileSystem(config.configuration()))) {
                return grid;
            }
        }
        String others =
                candidates.isEmpty() ? "" : ", which is not the file system of grid " + String.join(" or ", candidates);
        throw Failure.usage(subject + " names no grid, and your conf dir " + confDir.orElseThrow() + " puts it on "
                + own.root().orElseThrow() + others + ". To be clear, name a grid " + howToName + ".");
    }

    /** Refuses a URI such as {@code hdfs://main/a} where the call's grid has a nameservice of that name of its own. */
    void requireSameNameservices(List<String> words, ClientConfig config) {
        List<String> uris = words.stream().filter(word -> word.contains("://")).toList();
        if (uris.isEmpty()) {
            return;
        }
        DefaultFileSystem own = fileSystem();
        for (String uri : uris) {
            if (own.disagreesOn(uri, new DefaultFileSystem(config.configuration()))) {
                throw Failure.usage(uri + " means one file system in your conf dir " + confDir.orElseThrow()
                        + ", and another on grid " + config.grid().name()
                        + ", where this call runs. Write it as GRID:/path, or choose a grid with -grid.");
            }
        }
    }

    private Optional<String> gridOfConfDir() {
        Optional<String> grid = confDir.flatMap(ConfDirGrid::of);
        String variable = Settings.variableFor(Option.GRID.key());
        String other = client.settings().environment().getOrDefault(variable, "");
        if (grid.isPresent() && !other.isEmpty() && !other.equalsIgnoreCase(grid.get())) {
            throw Failure.usage("your conf dir " + confDir.orElseThrow() + " is for grid " + grid.get() + ", but "
                    + variable + " is " + other + ". Name the grid in this call, or unset " + variable + ".");
        }
        return grid;
    }

    private DefaultFileSystem fileSystem() {
        List<Property> properties = new ArrayList<>();
        if (confDir.isPresent()) {
            properties.addAll(read(confDir.get(), "core-site.xml"));
            properties.addAll(read(confDir.get(), "hdfs-site.xml"));
        }
        return new DefaultFileSystem(
                Configuration.of(Catalog.layout(HadoopVersion.THREE), properties, Place.of("your conf dir")));
    }

    // Hadoop 3 takes every spelling of a key, so this misses nothing that an earlier version would read.
    private static List<Property> read(Path dir, String name) {
        Path file = dir.resolve(name);
        if (Files.notExists(file)) {
            return List.of();
        }
        List<Property> properties = new ArrayList<>();
        for (XmlProperty property : HadoopXml.read(file, HadoopVersion.THREE)
                .map(HadoopXml::properties)
                .orElse(List.of())) {
            String key = Keys.spell(property.key(), HadoopVersion.THREE);
            Origin origin = new Origin.Rule("the user's conf dir", property.place());
            properties.add(new Property(name, key, property.value(), true, Layer.LOCAL, origin, List.of()));
        }
        return properties;
    }
}
