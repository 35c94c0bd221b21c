package org.griddir.ldif;

import java.util.List;
import java.util.stream.Stream;

/** The schema as ApacheDS keeps it: an entry for each attribute and class, below {@code ou=schema}. */
final class ApacheSchema {
    private static final String TOP = "cn=griddir,ou=schema";

    private final StringBuilder text = new StringBuilder();

    private ApacheSchema() {}

    static String text() {
        ApacheSchema schema = new ApacheSchema();
        schema.add("dn", TOP).add("objectClass", "metaSchema").add("cn", "griddir");
        schema.addAll("m-dependencies", List.of("system", "core"));
        schema.addFolder("attributeTypes");
        GridSchema.ownTypes().forEach(schema::addType);
        schema.addFolder("objectClasses");
        Stream.of(ObjectClass.values()).forEach(schema::addClass);
        return schema.text.toString();
    }

    private void addFolder(String name) {
        text.append('\n');
        add("dn", "ou=" + name + "," + TOP)
                .add("objectClass", "organizationalUnit")
                .add("ou", name);
    }

    private void addType(AttributeType type) {
        start(GridSchema.oid(type), "attributeTypes", "metaAttributeType");
        addAll("m-name", type.names());
        add("m-description", type.meaning());
        add("m-equality", type.syntax().equality());
        type.syntax().ordering().ifPresent(rule -> add("m-ordering", rule));
        type.syntax().substrings().ifPresent(rule -> add("m-substr", rule));
        add("m-syntax", type.syntax().oid());
        add("m-singleValue", type.isMultiValued() ? "FALSE" : "TRUE");
    }

    private void addClass(ObjectClass known) {
        start(GridSchema.oid(known), "objectClasses", "metaObjectClass");
        add("m-name", known.ldapName());
        add("m-description", known.meaning());
        add("m-supObjectClass", "top");
        add("m-typeObjectClass", known.naming().isPresent() ? "STRUCTURAL" : "AUXILIARY");
        known.naming().ifPresent(naming -> add("m-must", naming.ldapName()));
        addAll("m-may", known.optional());
    }

    private void start(String oid, String folder, String objectClass) {
        text.append('\n');
        add("dn", "m-oid=" + oid + ",ou=" + folder + "," + TOP)
                .add("objectClass", objectClass)
                .add("m-oid", oid);
    }

    private void addAll(String name, List<?> values) {
        values.forEach(value -> add(name, value.toString()));
    }

    private ApacheSchema add(String name, String value) {
        text.append(name).append(": ").append(value).append('\n');
        return this;
    }
}
