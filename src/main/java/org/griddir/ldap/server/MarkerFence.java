package org.griddir.ldap.server;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.griddir.ldif.AttributeType;
import org.jspecify.annotations.Nullable;

/**
 * The change markers that one connection has set. Once another has replaced or cleared one, this connection may write no
 * more, so a request that was delayed cannot change a grid that has been taken over.
 */
final class MarkerFence {
    private static final String MARKER = AttributeType.CHANGE_MARKER.ldapName();

    private final Map<DN, String> markers = new HashMap<>();

    void requireNotTakenOver(EntryTree tree) throws LDAPException {
        for (Map.Entry<DN, String> own : markers.entrySet()) {
            if (!own.getValue().equals(markerAt(own.getKey(), tree))) {
                throw new LDAPException(
                        ResultCode.CONSTRAINT_VIOLATION,
                        "another run has taken over this connection's change to " + own.getKey());
            }
        }
    }

    /** Must come before the update is applied to the tree. */
    void observe(EntryUpdate update, EntryTree tree) throws LDAPException {
        update.removed().forEach(markers::remove);
        for (Entry entry : update.put()) {
            DN dn = entry.getParsedDN();
            String marker = entry.getAttributeValue(MARKER);
            if (marker == null) {
                markers.remove(dn);
            } else if (!Objects.equals(marker, markerAt(dn, tree))) {
                markers.put(dn, marker);
            }
        }
    }

    private static @Nullable String markerAt(DN dn, EntryTree tree) {
        return tree.find(dn).map(entry -> entry.getAttributeValue(MARKER)).orElse(null);
    }
}
