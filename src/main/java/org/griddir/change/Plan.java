package org.griddir.change;

import com.unboundid.ldap.sdk.DN;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.griddir.ldap.store.Edit;
import org.griddir.ldap.store.GridContent;
import org.griddir.ldif.GridDn;
import org.griddir.model.Grid;
import org.griddir.model.HostSet;
import org.griddir.spi.change.Refusal;
import org.griddir.spi.daemon.Daemon;

/**
 * What making one grid equal to its file would do.
 *
 * @param revision the one that it starts from
 * @param edits what would be written
 * @param refusals why it is not carried out unless their guards are lifted
 */
public record Plan(
        String grid,
        boolean isNew,
        Optional<Long> revision,
        List<Edit> edits,
        List<OnHosts> hosts,
        List<ForClients> clients,
        List<DaemonAction> daemons,
        List<Hazard> hazards,
        List<Refusal> refusals,
        List<Revert> reverts) {
    /** One daemon may take a difference live, by a refresh, while another needs a restart for it. */
    public record Effect(Difference difference, boolean needsRestart, boolean isLive) {}

    public record OnHosts(HostSet hosts, List<Effect> effects) {}

    /** For the clients of some job masters, or for every client if it names none. */
    public record ForClients(List<String> jobMasters, List<Difference> differences) {}

    public enum Action {
        REFRESH,
        RESTART,
        START,
        STOP
    }

    public record DaemonAction(Action action, Daemon daemon, HostSet hosts) {}

    /** From the grids of some LDIF files to those of others. */
    public static List<Plan> between(List<Grid> before, List<Grid> after) {
        Map<String, List<String>> hostsByGrid = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        before.forEach(grid -> hostsByGrid.put(grid.name(), grid.hosts().names()));
        after.forEach(grid -> hostsByGrid.put(grid.name(), grid.hosts().names()));
        List<Plan> plans = new ArrayList<>();
        for (Grid grid : after) {
            Optional<Grid> old = before.stream()
                    .filter(earlier -> earlier.name().equalsIgnoreCase(grid.name()))
                    .findFirst();
            plans.add(between(old, grid).refusing(SharedHosts.find(grid.name(), joining(old, grid), hostsByGrid)));
        }
        return plans;
    }

    /** The hosts that the grid newly lists. */
    static HostSet joining(Optional<Grid> before, Grid after) {
        return after.hosts().without(before.map(Grid::hosts).orElse(HostSet.EMPTY));
    }

    private static Plan between(Optional<Grid> before, Grid after) {
        GridDn dn = new GridDn(DN.NULL_DN, after.name());
        GridContent old = before.map(grid -> GridContent.of(Stored.formOf(grid, HostSet.EMPTY), dn))
                .orElse(GridContent.NONE);
        Grid wanted = Stored.formOf(after, HostSet.EMPTY);
        Losses losses =
                before.map(grid -> Losses.between(grid, wanted, List.of())).orElse(Losses.NONE);
        return of(before, wanted, old.editsTo(GridContent.of(wanted, dn)), Optional.empty(), losses);
    }

    static Plan of(Optional<Grid> before, Grid after, List<Edit> edits, Optional<Long> revision, Losses losses) {
        HostEffects effects = new HostEffects(before, after);
        List<Hazard> hazards = new ArrayList<>(losses.hazards());
        before.ifPresent(old -> hazards.addAll(new Hazards(old, after, losses.refusals()).find()));
        return new Plan(
                after.name(),
                before.isEmpty(),
                revision,
                edits,
                effects.effects(),
                ClientEffects.between(before, after),
                effects.daemons(),
                List.copyOf(hazards),
                losses.refusals(),
                List.of());
    }

    static Plan nothing(String grid, Optional<Long> revision) {
        return new Plan(
                grid, false, revision, List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of());
    }

    Plan refusing(List<Refusal> more) {
        List<Refusal> all = Stream.concat(refusals.stream(), more.stream()).toList();
        return new Plan(grid, isNew, revision, edits, hosts, clients, daemons, hazards, all, reverts);
    }

    Plan reverting(List<Revert> undone) {
        return new Plan(grid, isNew, revision, edits, hosts, clients, daemons, hazards, refusals, undone);
    }

    public boolean hasChanges() {
        return !edits.isEmpty() || !hosts.isEmpty() || !clients.isEmpty();
    }
}
