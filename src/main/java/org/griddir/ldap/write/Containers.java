package org.griddir.ldap.write;

import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.RDN;
import com.unboundid.ldap.sdk.ResultCode;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.griddir.ldif.AttributeType;

/** Creates the entries that only hold others: the base, its parents, and {@code ou=state}. */
public final class Containers {
    private static final Map<String, String> CLASS_BY_NAME =
            Map.of("ou", "organizationalUnit", "o", "organization", "dc", "domain", "cn", "organizationalRole");

    private Containers() {}

    /** Adds the entry, after those of its parents that are missing. */
    static void addBelow(LDAPConnection connection, Entry entry) throws LDAPException {
        try {
            connection.add(entry);
        } catch (LDAPException e) {
            DN parent = entry.getParentDN();
            if (!e.getResultCode().equals(ResultCode.NO_SUCH_OBJECT) || parent == null || !create(connection, parent)) {
                throw e;
            }
            connection.add(entry);
        }
    }

    public static Optional<Entry> entryAt(DN dn) {
        RDN name = Objects.requireNonNull(dn.getRDN());
        String attribute = name.getAttributeNames()[0];
        return Optional.ofNullable(CLASS_BY_NAME.get(attribute.toLowerCase(Locale.ROOT)))
                .map(objectClass -> new Entry(
                        dn,
                        new Attribute(AttributeType.OBJECT_CLASS.ldapName(), objectClass),
                        new Attribute(attribute, name.getAttributeValues()[0])));
    }

    private static boolean create(LDAPConnection connection, DN dn) throws LDAPException {
        Optional<Entry> entry = entryAt(dn);
        try {
            if (entry.isPresent()) {
                addBelow(connection, entry.get());
            }
            return entry.isPresent();
        } catch (LDAPException e) {
            if (!e.getResultCode().isConnectionUsable()) {
                throw e;
            }
            return e.getResultCode().equals(ResultCode.ENTRY_ALREADY_EXISTS);
        }
    }
}
