package org.griddir.change;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.griddir.ldap.store.ManagedEntry;
import org.griddir.ldap.store.StoredGrid;
import org.griddir.ldap.write.GridStore;
import org.griddir.ldap.write.ProgressListener;
import org.griddir.ldif.AttributeType;
import org.griddir.service.Catalog;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;

/** The removal of a grid, with its history, from the directory. Nothing on its hosts is stopped or deleted. */
public final class Deletion {
    private final GridStore store;
    private final StoredGrid stored;
    private final String author;

    /** Reads the grid, and writes nothing. */
    public Deletion(Settings settings, String grid) {
        this.store = new GridStore(settings);
        this.stored = store.get(grid);
        this.author = Author.of(settings);
    }

    /** As the directory spells it. */
    public String grid() {
        return stored.dn().name();
    }

    /** Why it takes {@code --force}, each as a sentence. */
    public List<String> obstacles() {
        List<String> obstacles = new ArrayList<>();
        if (stored.marker().isPresent()) {
            obstacles.add(
                    "grid " + grid() + " has " + stored.marker().get().describe() + ", whose run may still be alive.");
        }
        Set<String> daemons = daemonsWithData();
        if (!daemons.isEmpty()) {
            obstacles.add("grid " + grid() + " has daemons that store data (" + String.join(", ", daemons)
                    + "), and its entries say where that data is. Keep a copy: griddir export " + grid() + ".");
        }
        return obstacles;
    }

    /** It overrules the obstacles, so ask for those first. */
    public void run(ProgressListener progress) {
        store.delete(stored, author, progress);
    }

    // By class, since a grid with errors may not show all of its groups.
    private Set<String> daemonsWithData() {
        Set<String> classes = new HashSet<>();
        for (ManagedEntry entry : stored.content().managedEntries()) {
            classes.addAll(entry.get(AttributeType.OBJECT_CLASS));
        }
        Set<String> daemons = new LinkedHashSet<>();
        for (Daemon daemon : Catalog.daemons()) {
            if (daemon.keepsData() && classes.contains(daemon.role().objectClass())) {
                daemons.add(daemon.name());
            }
        }
        return daemons;
    }
}
