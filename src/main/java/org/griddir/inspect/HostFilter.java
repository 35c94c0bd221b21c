package org.griddir.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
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

    /** Scripts may hand the names to a shell, so any that is not a valid host name is left out. */
    public List<HostSummary> pick(Grid grid, Consumer<String> notes) {
        List<HostSummary> all = HostSummary.allOf(grid);
        for (String rack : racks) {
            requireRack(rack, all, grid);
        }
        List<HostSummary> picked = new ArrayList<>();
        for (HostSummary host : all) {
            if (!matches(host)) {
                continue;
            }
            if (HostSet.isPlainName(host.name())) {
                picked.add(host);
            } else {
                notes.accept(
                        Quotes.of(host.name()) + " is no host name and is left out; griddir check says how to fix it");
            }
        }
        return picked;
    }

    private boolean matches(HostSummary host) {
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
        List<String> known = new ArrayList<>();
        for (Role role : Catalog.roles()) {
            if (role.title().equalsIgnoreCase(name) || role.objectClass().equalsIgnoreCase(name)) {
                return role;
            }
            known.add(role.title().toLowerCase(Locale.ROOT));
        }
        throw Failure.usage("there is no role " + Quotes.of(name) + "." + Names.didYouMean(name, known)
                + " The roles are: " + String.join(", ", known));
    }
}
