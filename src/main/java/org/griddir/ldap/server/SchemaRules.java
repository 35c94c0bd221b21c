package org.griddir.ldap.server;

import com.unboundid.ldap.matchingrules.MatchingRule;
import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.RDN;
import com.unboundid.ldap.sdk.ResultCode;
import com.unboundid.ldap.sdk.schema.AttributeTypeDefinition;
import com.unboundid.ldap.sdk.schema.EntryValidator;
import com.unboundid.ldap.sdk.schema.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import org.griddir.model.Failure;

/** What the schema says of names, values and entries. It is as strict as OpenLDAP, so that a store can move there. */
final class SchemaRules {
    private static final Map<String, String> CONTAINER_CLASSES = Map.ofEntries(
            Map.entry("ou", "organizationalUnit"),
            Map.entry("dc", "domain"),
            Map.entry("o", "organization"),
            Map.entry("cn", "organizationalRole"),
            Map.entry("c", "country"),
            Map.entry("l", "locality"),
            Map.entry("uid", "account"));

    private final Schema schema;
    private final EntryValidator validator;

    SchemaRules(Schema schema) {
        this.schema = schema;
        this.validator = new EntryValidator(schema);
        validator.setCheckMissingSuperiorObjectClasses(false);
    }

    /** An entry that is only there to have children. */
    static Entry containerAt(DN dn) {
        RDN name = Objects.requireNonNull(dn.getRDN());
        String type = name.getAttributeNames()[0].toLowerCase(Locale.ROOT);
        if (name.isMultiValued() || !CONTAINER_CLASSES.containsKey(type)) {
            throw Failure.usage("--base must start with one of "
                    + String.join("=, ", new TreeSet<>(CONTAINER_CLASSES.keySet())) + "=");
        }
        return new Entry(dn, new Attribute("objectClass", CONTAINER_CLASSES.get(type)), name.getAttributes()[0]);
    }

    Schema schema() {
        return schema;
    }

    DN parse(String dn) throws LDAPException {
        return new DN(dn, schema);
    }

    /** The same for every spelling of a DN. The keys of a subtree start with that of its top, so they sort together. */
    String key(DN dn) {
        StringBuilder key = new StringBuilder();
        for (RDN part : dn.getRDNs()) {
            key.insert(
                    0,
                    new RDN(part.getAttributeNames(), part.getByteArrayAttributeValues(), schema).toNormalizedString()
                            + '\0');
        }
        return key.toString();
    }

    boolean isSame(DN one, DN other) {
        return key(one).equals(key(other));
    }

    /** The attribute's first name, whichever name or OID is given. */
    Optional<String> nameOf(String attribute) {
        return Optional.ofNullable(schema.getAttributeType(attribute)).map(AttributeTypeDefinition::getNameOrOID);
    }

    String writableName(String attribute) throws LDAPException {
        AttributeTypeDefinition type = schema.getAttributeType(attribute);
        if (type == null) {
            throw new LDAPException(ResultCode.UNDEFINED_ATTRIBUTE_TYPE, attribute + " is not in the schema");
        }
        if (type.isOperational()) {
            throw new LDAPException(
                    ResultCode.CONSTRAINT_VIOLATION, attribute + " is operational, and cannot be written");
        }
        return type.getNameOrOID();
    }

    MatchingRule matchingRule(String attribute) {
        return MatchingRule.selectEqualityMatchingRule(attribute, schema);
    }

    void validate(Entry entry) throws LDAPException {
        List<String> reasons = new ArrayList<>();
        if (!validator.entryIsValid(entry, reasons)) {
            throw new LDAPException(ResultCode.OBJECT_CLASS_VIOLATION, String.join(" ", reasons));
        }
    }
}
