package org.griddir.ldif;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The schema as each kind of server loads it. */
public enum SchemaFormat {
    OPENLDAP("openldap", "openldap/griddir.ldif", "Load it with: ldapadd -Y EXTERNAL -H ldapi:/// -f griddir.ldif"),
    OPENLDAP_CONF("openldap-conf", "openldap/griddir.schema", "Include it in slapd.conf, after core.schema."),
    DS_389(
            "389",
            "389/60griddir.ldif",
            "Copy it to /etc/dirsrv/slapd-INSTANCE/schema/ and run: dsconf INSTANCE schema reload"),
    APACHE_DS(
            "apacheds", "apacheds/griddir.ldif", "Load it with: ldapadd -x -D uid=admin,ou=system -W -f griddir.ldif");

    /** Later versions only add attributes and classes. */
    private static final int VERSION = 1;

    private static final Pattern CLAUSE = Pattern.compile(" (DESC|EQUALITY|ORDERING|SUBSTR|SYNTAX|SUP|MAY) ");

    private final String label;
    private final String file;
    private final String usage;

    SchemaFormat(String label, String file, String usage) {
        this.label = label;
        this.file = file;
        this.usage = usage;
    }

    public static Optional<SchemaFormat> named(String label) {
        return Stream.of(values())
                .filter(format -> format.label.equalsIgnoreCase(label))
                .findFirst();
    }

    public String label() {
        return label;
    }

    /** Where it is shipped, below {@code schema/}. */
    public String file() {
        return file;
    }

    public String text() {
        return "# The griddir schema, version " + VERSION + ", as printed by: griddir schema --format " + label + "\n# "
                + usage + "\n"
                + switch (this) {
                    case OPENLDAP ->
                        "dn: cn=griddir,cn=schema,cn=config\nobjectClass: olcSchemaConfig\ncn: griddir\n"
                                + definitions("olcAttributeTypes: ", "olcObjectClasses: ");
                    case OPENLDAP_CONF -> definitions("\nattributetype ", "\nobjectclass ");
                    case DS_389 -> "dn: cn=schema\n" + definitions("attributeTypes: ", "objectClasses: ");
                    case APACHE_DS -> ApacheSchema.text();
                };
    }

    private static String definitions(String attributeStart, String classStart) {
        return Stream.concat(
                        GridSchema.attributeTypes().stream().map(attributeStart::concat),
                        GridSchema.objectClasses().stream().map(classStart::concat))
                // LDIF drops the first blank of a folded line, and the second parts the words.
                .map(definition ->
                        CLAUSE.matcher(definition).replaceAll("\n  $1 ").replace(" $ ", "\n    $ ") + "\n")
                .collect(joining());
    }
}
