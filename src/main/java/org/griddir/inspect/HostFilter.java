package org.griddir.inspect;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.HostSet;
import org.griddir.model.Names;
import org.griddir.model.Quotes;
import org.griddir.model.Role;
import org.griddir.service.Catalog;

/** Picks the hosts that have any of the roles and are in any of the racks. An empty list asks for nothing. */
public record HostFilter(List<Role> roles, List<String> racks) {
    /** A role is {@code datanode} or {@code hadoopDataNode}, in any case; a rack needs no slash before it. */
    public static HostFilter of(List<String> roles, List<String> racks) {
        return new HostFilter(
                roles.stream().map(HostFilter::roleNamed).toList(),
                racks.stream()
                        .map(rack -> ("/" + rack.strip()).replaceAll("^/+", "/").replaceAll("/+$", ""))
                        .toList());
    }

    /** Whoever takes the names may hand them to a shell, so text that a directory holds as a name but is none stays out. */
    public List<HostSummary> pick(Grid grid, Consumer<String> notes) {
        List<HostSummary> all = HostSummary.allOf(grid);
        racks.forEach(rack -> requireRack(rack, all, grid));
        Map<Boolean, List<HostSummary>> byPlainness = all.stream()
                .filter(this::takes)
                .collect(Collectors.partitioningBy(host -> HostSet.isPlainName(host.name())));
        byPlainness
                .getOrDefault(false, List.of())
                .forEach(host -> notes.accept(Quotes.of(host.name())
                        + " is no host name and is left out; griddir check says how to mend it"));
        return byPlainness.getOrDefault(true, List.of());
    }

    private boolean takes(HostSummary host) {
        return (roles.isEmpty() || roles.stream().anyMatch(host.roles()::contains))
                && (racks.isEmpty() || racks.stream().anyMatch(rack -> isIn(host, rack)));
    }

    private static boolean isIn(HostSummary host, String rack) {
        return (host.rack() + "/").startsWith(rack + "/");
    }

    private static void requireRack(String rack, List<HostSummary> all, Grid grid) {
        if (all.stream().noneMatch(host -> isIn(host, rack)) && !rack.equals(Overview.DEFAULT_RACK)) {
            List<String> known = all.stream().map(HostSummary::rack).distinct().toList();
            throw Failure.wrong("grid " + grid.name() + " has no rack " + Quotes.of(rack) + "."
                    + Names.didYouMean(rack, known) + " griddir show lists its racks.");
        }
    }

    private static Role roleNamed(String typed) {
        String name = typed.strip();
        List<String> known = Catalog.roles().stream()
                .map(role -> role.title().toLowerCase(Locale.ROOT))
                .toList();
        return Catalog.roles().stream()
                .filter(role -> role.title().equalsIgnoreCase(name)
                        || role.objectClass().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> Failure.usage("there is no role " + Quotes.of(name) + "."
                        + Names.didYouMean(name, known) + " The roles are: " + String.join(", ", known)));
    }
}
