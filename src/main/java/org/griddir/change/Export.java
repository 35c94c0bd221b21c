package org.griddir.change;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.LDAPException;
import java.util.List;
import java.util.Optional;
import org.griddir.ldap.store.GridContent;
import org.griddir.ldap.store.StoredGrid;
import org.griddir.ldap.write.GridStore;
import org.griddir.ldif.GridEntries;
import org.griddir.ldif.LdifText;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.HostSet;
import org.griddir.model.Problem;
import org.griddir.model.Problems;
import org.griddir.settings.Settings;

/**
 * A grid as LDIF that plain {@code ldapadd} loads.
 *
 * @param errors those that kept it from being canonical
 */
public record Export(Grid grid, String ldif, List<Problem> errors) {
    /** The grid as it is, or as a revision left it. */
    public static Export of(Settings settings, String name, Optional<Long> revision) {
        GridStore store = new GridStore(settings);
        StoredGrid stored = revision.isPresent() ? store.get(name) : store.getWhole(name);
        GridContent content = revision.map(number -> GridEditor.snapshot(store, stored, number))
                .orElseGet(stored::content)
                .excluding(HostSet.EMPTY);
        Problems problems = new Problems();
        Grid grid = content.toGrid(stored.dn(), problems);
        List<Problem> errors = problems.list().stream().filter(Problem::isError).toList();
        // The canonical form would leave out what cannot be read, and an export may be somebody's backup.
        String ldif =
                LdifText.of(errors.isEmpty() ? GridEntries.of(grid, stored.dn().base()) : content.entries(stored.dn()));
        ExportMark mark = ExportMark.of(grid, revision.or(stored::revision).orElse(0L));
        return new Export(grid, mark.comment() + ldif, errors);
    }

    public static Export of(Grid grid, String base) {
        try {
            return new Export(grid, LdifText.of(GridEntries.of(grid, new DN(base))), List.of());
        } catch (LDAPException e) {
            throw Failure.usage("--base takes a DN such as ou=grids,dc=example,dc=com, not \"" + base + "\"");
        }
    }
}
