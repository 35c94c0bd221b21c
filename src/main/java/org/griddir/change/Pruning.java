package org.griddir.change;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.check.SecretRules;
import org.griddir.ldap.store.GridContent;
import org.griddir.ldap.store.History;
import org.griddir.ldap.store.Revision;
import org.griddir.ldap.write.GridStore;
import org.griddir.ldap.write.ProgressListener;
import org.griddir.ldif.GridDn;
import org.griddir.model.Problems;
import org.griddir.secret.Secrets;
import org.griddir.settings.Settings;

/** The removal of a grid's revisions before one, so that what only they hold leaves the directory. */
public final class Pruning {
    private final GridStore store;
    private final String grid;
    private final long before;

    /**
     * What a pruning did. Both lists have the oldest revision first.
     *
     * @param keptWithSecrets the revisions that are left in which a check finds a secret
     */
    public record Result(String grid, long before, List<Long> removed, List<Long> keptWithSecrets) {}

    public Pruning(Settings settings, String grid, long before) {
        this.store = new GridStore(settings);
        this.grid = grid;
        this.before = before;
    }

    /** The revisions that would go, oldest first. It writes nothing. */
    public List<Long> revisions() {
        return store.prunable(grid, before);
    }

    public Result run(ProgressListener progress) {
        List<Long> removed = store.prune(grid, before, progress);
        GridDn dn = store.get(grid).dn();
        List<Long> withSecrets = new ArrayList<>();
        for (History.Step step : store.history(grid, Integer.MAX_VALUE).steps()) {
            if (holdsSecret(step.revision(), dn)) {
                withSecrets.add(0, step.revision().number());
            }
        }
        return new Result(dn.name(), before, removed, withSecrets);
    }

    private boolean holdsSecret(Revision revision, GridDn dn) {
        if (Secrets.inText(revision.message().orElse(""))) {
            return true;
        }
        Optional<GridContent> content = store.snapshot(dn, revision.number());
        return content.isPresent()
                && !SecretRules.findIn(content.get().toGrid(dn, new Problems())).isEmpty();
    }
}
