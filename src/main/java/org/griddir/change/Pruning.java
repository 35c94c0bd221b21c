package org.griddir.change;

import java.util.ArrayList;
import java.util.List;
import org.griddir.check.SecretRules;
import org.griddir.ldap.read.RevisionReader;
import org.griddir.ldap.store.GridContent;
import org.griddir.ldap.store.History;
import org.griddir.ldap.write.GridStore;
import org.griddir.ldap.write.ProgressListener;
import org.griddir.ldif.GridDn;
import org.griddir.model.Problems;
import org.griddir.secret.Secrets;
import org.griddir.settings.Settings;

/** The removal of a grid's revisions before one, so that what only they hold leaves the directory. */
public final class Pruning {
    private final GridStore store;
    private final RevisionReader reader;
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
        this.reader = new RevisionReader(settings);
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
        GridContent clean = GridContent.NONE;
        for (History.Step step : store.history(grid, Integer.MAX_VALUE).steps()) {
            long number = step.revision().number();
            boolean hasSecret = Secrets.inText(step.revision().message().orElse(""));
            for (RevisionReader.Version version : reader.read(dn, number, number)) {
                // A file that was clean in another revision need not be searched again.
                GridContent rest = version.content()
                        .withFileContentOnlyAt(version.content().pathsThatDifferFrom(clean));
                if (SecretRules.findIn(rest.toGrid(dn, new Problems())).isEmpty()) {
                    clean = version.content();
                } else {
                    hasSecret = true;
                }
            }
            if (hasSecret) {
                withSecrets.add(0, number);
            }
        }
        return new Result(dn.name(), before, removed, withSecrets);
    }
}
