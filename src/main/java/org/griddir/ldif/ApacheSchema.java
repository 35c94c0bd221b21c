package org.griddir.ldif;

import java.util.List;

/** The schema as ApacheDS keeps it: an entry for each attribute and class, below {@code ou=schema}. */
final class ApacheSchema {
    private static final String TOP = "cn=griddir,ou=schema";
    private static final String TYPES = "attributeTypes";
    private static final String CLASSES = "objectClasses";

    private final StringBuilder text = new StringBuilder();

    private ApacheSchema() {}

    static String whole() {
        GridSchema whole = GridSchema.whole();
        ApacheSchema schema = new ApacheSchema();
        schema.startEntry(TOP, "metaSchema");
        schema.add("cn", "griddir");
        schema.addAll("m-dependencies", List.of("system", "core"));
        schema.addFolder(TYPES);
        whole.types().forEach(schema::addType);
        schema.addFolder(CLASSES);
        whole.classes().forEach(schema::addClass);
        return schema.text.toString();
    }

    /** For a server that already has the folders. */
    static String additions(GridSchema added) {
        ApacheSchema schema = new ApacheSchema();
        added.types().forEach(schema::addType);
        added.classes().forEach(schema::addClass);
        return schema.text.toString();
    }

    private void addFolder(String name) {
        startEntry("ou=" + name + "," + TOP, "organizationalUnit");
        add("ou", name);
    }

    private void addType(AttributeType type) {
        startDefinition(GridSchema.oid(type), TYPES, "metaAttributeType");
        addAll("m-name", type.definition().names());
        add("m-description", type.definition().description());
        add("m-equality", type.syntax().equality());
        type.syntax().ordering().ifPresent(rule -> add("m-ordering", rule));
        type.syntax().substrings().ifPresent(rule -> add("m-substr", rule));
        add("m-syntax", type.syntax().oid());
        add("m-singleValue", type.isMultiValued() ? "FALSE" : "TRUE");
    }

    private void addClass(ObjectClass known) {
        startDefinition(GridSchema.oid(known), CLASSES, "metaObjectClass");
        add("m-name", known.ldapName());
        add("m-description", known.description());
        add("m-supObjectClass", "top");
        add("m-typeObjectClass", known.naming().isPresent() ? "STRUCTURAL" : "AUXILIARY");
        known.naming().ifPresent(naming -> add("m-must", naming.ldapName()));
        addAll("m-may", known.optional());
    }

    private void startDefinition(String oid, String folder, String objectClass) {
        startEntry("m-oid=" + oid + ",ou=" + folder + "," + TOP, objectClass);
        add("m-oid", oid);
    }

    private void startEntry(String dn, String objectClass) {
        if (!text.isEmpty()) {
            text.append('\n');
        }
        add("dn", dn);
        add("objectClass", objectClass);
    }

    private void addAll(String name, List<?> values) {
        for (Object value : values) {
            add(name, value.toString());
        }
    }

    private void add(String name, String value) {
        text.append(name).append(": ").append(value).append('\n');
    }
}
