package org.griddir.change;

import com.unboundid.ldap.sdk.DN;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.directory.Content;
import org.griddir.directory.Edit;
import org.griddir.hadoop.Daemon;
import org.griddir.ldif.GridDn;
import org.griddir.model.Grid;
import org.griddir.model.HostSet;

/**
 * What making one grid equal to its file would do.
 *
 * @param revision the one that it starts from
 * @param edits what would be written
 */
public record Plan(
        String grid,
        boolean isNew,
        Optional<Long> revision,
        List<Edit> edits,
        List<OnHosts> hosts,
        List<ForClients> clients,
        List<DaemonAction> daemons,
        List<Hazard> hazards) {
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
        return after.stream()
                .map(grid -> between(
                        before.stream()
                                .filter(old -> old.name().equalsIgnoreCase(grid.name()))
                                .findFirst(),
                        grid))
                .toList();
    }

    private static Plan between(Optional<Grid> before, Grid after) {
        GridDn dn = new GridDn(DN.NULL_DN, after.name());
        Content old = before.map(grid -> Content.of(Stored.formOf(grid, HostSet.EMPTY), dn))
                .orElse(Content.NONE);
        Grid wanted = Stored.formOf(after, HostSet.EMPTY);
        return of(before, wanted, old.editsTo(Content.of(wanted, dn)), Optional.empty());
    }

    static Plan of(Optional<Grid> before, Grid after, List<Edit> edits, Optional<Long> revision) {
        HostEffects effects = new HostEffects(before, after);
        List<Hazard> hazards = new ArrayList<>(effects.droppedStorage());
        before.ifPresent(old -> hazards.addAll(new Hazards(old, after).find()));
        return new Plan(
                after.name(),
                before.isEmpty(),
                revision,
                edits,
                effects.effects(),
                ClientEffects.between(before, after),
                effects.daemons(),
                List.copyOf(hazards));
    }

    static Plan nothing(String grid, Optional<Long> revision) {
        return new Plan(grid, false, revision, List.of(), List.of(), List.of(), List.of(), List.of());
    }

    public boolean hasChanges() {
        return !edits.isEmpty() || !hosts.isEmpty() || !clients.isEmpty();
    }
}
