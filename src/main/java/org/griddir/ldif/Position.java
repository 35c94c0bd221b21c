package org.griddir.ldif;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.RDN;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.griddir.model.Failure;
import org.griddir.model.Quotes;

/**
 * Where a DN points within a grid, whatever its base.
 *
 * @param path the steps down from the grid's entry
 */
record Position(String grid, List<Step> path) {
    record Step(String attribute, String name) {
        boolean isBy(AttributeType type) {
            return AttributeType.named(attribute).equals(Optional.of(type));
        }
    }

    /** Empty for a DN outside every grid; a {@link Failure} for text that is no DN. */
    static Optional<Position> of(String dn) {
        List<Step> path = new ArrayList<>();
        for (RDN rdn : parse(dn)) {
            Step step = new Step(rdn.getAttributeNames()[0], rdn.getAttributeValues()[0].strip());
            if (rdn.isMultiValued()) {
                throw Failure.wrong(Quotes.of(dn) + " has a + in a name, which a DN needs as \\+");
            }
            if (step.isBy(AttributeType.CLUSTER_NAME)) {
                return Optional.of(new Position(step.name(), List.copyOf(path)));
            }
            path.add(0, step);
        }
        return Optional.empty();
    }

    private static RDN[] parse(String dn) {
        try {
            return new DN(dn.strip()).getRDNs();
        } catch (LDAPException e) {
            throw Failure.wrong(
                    Quotes.of(dn) + " is no DN. A grid's is clusterName=red and a group's cn=workers,clusterName=red;"
                            + " within a name, put a backslash before , + \" \\ < > ;");
        }
    }

    String name() {
        return path.isEmpty() ? grid : path.get(path.size() - 1).name();
    }

    boolean isState() {
        return !path.isEmpty()
                && path.get(0).attribute().equalsIgnoreCase("ou")
                && path.get(0).name().equalsIgnoreCase(GridDn.STATE);
    }

    boolean isNamedByCn() {
        return path.stream().allMatch(step -> step.isBy(AttributeType.CN));
    }

    /** Equal for two positions of one grid that a server takes for the same entry. */
    List<String> key() {
        List<String> key = new ArrayList<>();
        for (Step step : path) {
            key.add(fold((step.isBy(AttributeType.CN) ? "" : step.attribute()) + "=" + step.name()));
        }
        return key;
    }

    /** As {@code caseIgnoreMatch} sees a name. */
    static String fold(String name) {
        return (name.contains("  ") ? name.replaceAll(" +", " ") : name).toLowerCase(Locale.ROOT);
    }
}
