package org.griddir.ldif;

import static java.util.stream.Collectors.joining;

import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.schema.Schema;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The tables of attributes and classes as the definitions of RFC 4512. */
public final class GridSchema {
    /** Derived from a GUID, so it needs no registration. */
    private static final String ARC = "1.2.840.113556.1.8000.2554.33989.49261.61533.20166.38297.9884168.2881016";

    private GridSchema() {}

    /** The SDK's standard schema with griddir's added. It is slow to load, so only a server should ask. */
    public static Schema withStandard() {
        Schema own = new Schema(new Entry(
                "cn=schema",
                new Attribute(Schema.ATTR_ATTRIBUTE_TYPE, attributeTypes()),
                new Attribute(Schema.ATTR_OBJECT_CLASS, objectClasses())));
        try {
            return Objects.requireNonNull(Schema.mergeSchemas(Schema.getDefaultStandardSchema(), own));
        } catch (LDAPException e) {
            throw new AssertionError("the SDK's jar holds its standard schema", e);
        }
    }

    static List<AttributeType> ownTypes() {
        return Stream.of(AttributeType.values())
                .filter(type -> type.number() > 0)
                .toList();
    }

    static List<String> attributeTypes() {
        return ownTypes().stream().map(GridSchema::define).toList();
    }

    static List<String> objectClasses() {
        return Stream.of(ObjectClass.values()).map(GridSchema::define).toList();
    }

    static String oid(AttributeType type) {
        return ARC + ".1." + type.number();
    }

    static String oid(ObjectClass known) {
        return ARC + ".2." + known.number();
    }

    private static String define(AttributeType type) {
        List<String> names = type.names().stream().map(name -> "'" + name + "'").toList();
        Syntax syntax = type.syntax();
        return "( " + oid(type) + " NAME " + list(names, " ") + " DESC '" + type.meaning() + "' EQUALITY "
                + syntax.equality()
                + syntax.ordering().map(" ORDERING "::concat).orElse("")
                + syntax.substrings().map(" SUBSTR "::concat).orElse("")
                + " SYNTAX " + syntax.oid() + (type.isMultiValued() ? "" : " SINGLE-VALUE") + " )";
    }

    private static String define(ObjectClass known) {
        return "( " + oid(known) + " NAME '" + known + "' DESC '" + known.meaning() + "' SUP top "
                + known.naming().map(naming -> "STRUCTURAL MUST " + naming).orElse("AUXILIARY")
                + (known.optional().isEmpty() ? "" : " MAY " + list(known.optional(), " $ ")) + " )";
    }

    private static String list(List<?> items, String separator) {
        String joined = items.stream().map(String::valueOf).collect(joining(separator));
        return items.size() == 1 ? joined : "( " + joined + " )";
    }
}
