package org.griddir.ldif;

import com.unboundid.ldap.matchingrules.CaseIgnoreStringMatchingRule;
import com.unboundid.ldap.matchingrules.MatchingRule;
import com.unboundid.ldap.matchingrules.OctetStringMatchingRule;
import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.griddir.model.Bytes;

/** A canonical entry in the making. */
final class Draft {
    private final DN dn;
    private final Set<ObjectClass> classes;
    private final Map<AttributeType, List<Bytes>> values = new EnumMap<>(AttributeType.class);

    Draft(DN dn, Set<ObjectClass> classes) {
        this.dn = dn;
        this.classes = classes;
        for (ObjectClass known : classes) {
            add(AttributeType.OBJECT_CLASS, known.ldapName());
            known.naming().ifPresent(naming -> add(naming, dn.getRDNs()[0].getAttributeValues()[0]));
        }
    }

    DN dn() {
        return dn;
    }

    Set<ObjectClass> classes() {
        return classes;
    }

    Map<AttributeType, List<Bytes>> values() {
        return values;
    }

    void add(AttributeType type, Bytes value) {
        values.computeIfAbsent(type, unused -> new ArrayList<>()).add(value);
    }

    void add(AttributeType type, String value) {
        add(type, Bytes.of(value));
    }

    void addAll(AttributeType type, List<String> texts) {
        texts.forEach(text -> add(type, text));
    }

    Entry toEntry() {
        List<Attribute> attributes = new ArrayList<>();
        values.forEach((type, contents) -> attributes.add(new Attribute(
                type.ldapName(),
                matchingRule(type),
                contents.stream().map(Bytes::toArray).toArray(byte[][]::new))));
        return new Entry(dn.toString(), attributes);
    }

    // By default the SDK takes values that differ only in case or blanks for one.
    private static MatchingRule matchingRule(AttributeType type) {
        return type.syntax() == Syntax.ANY_CASE
                ? CaseIgnoreStringMatchingRule.getInstance()
                : OctetStringMatchingRule.getInstance();
    }
}
