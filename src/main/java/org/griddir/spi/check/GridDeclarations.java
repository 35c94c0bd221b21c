package org.griddir.spi.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.griddir.config.ConfLayout;
import org.griddir.model.ConfigFile;
import org.griddir.model.Declarations;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Place;
import org.griddir.model.Setting;
import org.griddir.model.Variable;
import org.griddir.spi.daemon.Daemon;

/**
 * What the entries of a grid declare, whoever gets it.
 *
 * @param knownDaemons those of every service, whether or not the grid runs them
 */
public record GridDeclarations(Grid grid, ConfLayout layout, List<Daemon> knownDaemons) {
    /** The grid's own entry, or a group's. */
    public record DeclaringEntry(Place place, Declarations declarations) {}

    public HadoopVersion version() {
        return layout.version();
    }

    public List<DeclaringEntry> entries() {
        List<DeclaringEntry> entries = new ArrayList<>();
        entries.add(new DeclaringEntry(grid.place(), grid.declarations()));
        for (Group group : grid.groups()) {
            entries.add(new DeclaringEntry(group.place(), group.declarations()));
        }
        return entries;
    }

    /** Those for hosts and those for clients. */
    public List<Setting> settings() {
        List<Setting> settings = new ArrayList<>();
        for (DeclaringEntry entry : entries()) {
            settings.addAll(entry.declarations().properties());
            settings.addAll(entry.declarations().clientProperties());
        }
        return settings;
    }

    public List<Setting> clientSettings() {
        return all(Declarations::clientProperties);
    }

    public List<Variable> variables() {
        return all(Declarations::variables);
    }

    public List<ConfigFile> files() {
        return all(Declarations::files);
    }

    private <T> List<T> all(Function<Declarations, List<T>> part) {
        List<T> all = new ArrayList<>();
        for (DeclaringEntry entry : entries()) {
            all.addAll(part.apply(entry.declarations()));
        }
        return all;
    }
}
