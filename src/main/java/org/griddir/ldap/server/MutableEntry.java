package org.griddir.ldap.server;

import com.unboundid.asn1.ASN1OctetString;
import com.unboundid.ldap.matchingrules.MatchingRule;
import com.unboundid.ldap.matchingrules.OctetStringMatchingRule;
import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.RDN;
import com.unboundid.ldap.sdk.ResultCode;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An entry being changed. The SDK's own editing compares each new value with all others, too slow for 100,000 hosts. */
final class MutableEntry {
    private final SchemaRules rules;
    private final Entry entry;

    MutableEntry(SchemaRules rules, DN dn, Collection<Attribute> attributes) {
        this.rules = rules;
        this.entry = new Entry(dn, rules.schema(), attributes);
    }

    void add(String attribute, ASN1OctetString... added) throws LDAPException {
        String name = rules.writableName(attribute);
        MatchingRule matching = rules.matchingRule(name);
        Map<ByteBuffer, ASN1OctetString> values = valuesOf(name);
        for (ASN1OctetString value : added) {
            if (value.getValueLength() == 0 && !(matching instanceof OctetStringMatchingRule)) {
                throw new LDAPException(ResultCode.INVALID_ATTRIBUTE_SYNTAX, name + " cannot be empty");
            }
            // A value from LDIF holds its text as well as its bytes, and would take twice the memory after a restart.
            ASN1OctetString bytes = new ASN1OctetString(value.getValue());
            ASN1OctetString stored = name.equals(PasswordHashes.ATTRIBUTE) ? PasswordHashes.hashIfPlain(bytes) : bytes;
            if (values.put(normalized(matching, stored), stored) != null) {
                throw new LDAPException(ResultCode.ATTRIBUTE_OR_VALUE_EXISTS, name + " would have one value twice");
            }
        }
        set(name, values.values());
    }

    /** With no values given, the whole attribute goes. */
    void remove(String attribute, ASN1OctetString... removed) throws LDAPException {
        String name = rules.writableName(attribute);
        MatchingRule matching = rules.matchingRule(name);
        Map<ByteBuffer, ASN1OctetString> values = valuesOf(name);
        if (values.isEmpty()) {
            throw new LDAPException(ResultCode.NO_SUCH_ATTRIBUTE, "the entry has no " + name);
        }
        for (ASN1OctetString value : removed) {
            if (values.remove(normalized(matching, value)) == null) {
                throw new LDAPException(ResultCode.NO_SUCH_ATTRIBUTE, name + " has no such value");
            }
        }
        set(name, removed.length == 0 ? List.of() : values.values());
    }

    void replace(String attribute, ASN1OctetString... values) throws LDAPException {
        entry.removeAttribute(rules.writableName(attribute));
        add(attribute, values);
    }

    /** Adds the values that the entry's name implies, where they are missing. */
    void addRdnValues(RDN name) throws LDAPException {
        for (Attribute naming : name.getAttributes()) {
            if (!entry.hasAttributeValue(
                    naming.getName(), naming.getValueByteArray(), rules.matchingRule(naming.getName()))) {
                add(naming.getName(), naming.getRawValues());
            }
        }
    }

    Entry validated() throws LDAPException {
        rules.validate(entry);
        return entry;
    }

    private Map<ByteBuffer, ASN1OctetString> valuesOf(String name) throws LDAPException {
        Map<ByteBuffer, ASN1OctetString> values = new LinkedHashMap<>();
        Attribute present = entry.getAttribute(name);
        if (present != null) {
            for (ASN1OctetString value : present.getRawValues()) {
                values.put(normalized(present.getMatchingRule(), value), value);
            }
        }
        return values;
    }

    private void set(String name, Collection<ASN1OctetString> values) {
        if (values.isEmpty()) {
            entry.removeAttribute(name);
        } else {
            entry.setAttribute(new Attribute(name, rules.matchingRule(name), values.toArray(ASN1OctetString[]::new)));
        }
    }

    private static ByteBuffer normalized(MatchingRule matching, ASN1OctetString value) throws LDAPException {
        return ByteBuffer.wrap(matching.normalize(value).getValue());
    }
}
