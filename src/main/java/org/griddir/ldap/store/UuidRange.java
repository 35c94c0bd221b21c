package org.griddir.ldap.store;

import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.Filter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The entries whose UUID is above one value and at most another, in the server's own order. OpenLDAP and ApacheDS apply
 * their size limit to all pages of a search together, so a larger answer can only be had as several searches.
 */
record UuidRange(@Nullable String above, @Nullable String atMost) {
    static final UuidRange ALL = new UuidRange(null, null);

    /** The query for this range, with the UUIDs by which its answer can be split. */
    Query narrow(Query query) {
        List<Filter> terms = new ArrayList<>(List.of(query.filter()));
        if (above != null) {
            terms.add(Filter.createNOTFilter(Filter.createLessOrEqualFilter(Tombstones.UUID_ATTRIBUTE, above)));
        }
        if (atMost != null) {
            terms.add(Filter.createLessOrEqualFilter(Tombstones.UUID_ATTRIBUTE, atMost));
        }
        List<String> attributes = new ArrayList<>(query.attributes());
        if (!attributes.contains(Tombstones.UUID_ATTRIBUTE)) {
            attributes.add(Tombstones.UUID_ATTRIBUTE);
        }
        return new Query(query.base(), query.scope(), Filter.createANDFilter(terms), attributes, query.extent());
    }

    /** Two ranges that make up this one, cut at one of its entries. None if the entries show no UUID to cut at. */
    List<UuidRange> splitAmong(List<Entry> entries) {
        List<String> uuids = new ArrayList<>();
        for (Entry entry : entries) {
            String uuid = entry.getAttributeValue(Tombstones.UUID_ATTRIBUTE);
            if (uuid != null && !uuid.equals(atMost) && !uuid.equals(above)) {
                uuids.add(uuid);
            }
        }
        if (uuids.isEmpty()) {
            return List.of();
        }
        String middle = uuids.get(uuids.size() / 2);
        return List.of(new UuidRange(above, middle), new UuidRange(middle, atMost));
    }
}
