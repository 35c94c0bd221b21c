package org.griddir.ldif;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.griddir.model.Names;
import org.griddir.model.Quotes;
import org.griddir.model.Role;
import org.griddir.model.Variable;
import org.griddir.service.Catalog;

/** What to tell an author who strayed from the schema. */
final class SchemaHints {
    private static final String PREFIX = "hadoop";

    private SchemaHints() {}

    static String unknownAttribute(String name) {
        String guess = guess(
                name,
                Stream.of(AttributeType.values()).map(AttributeType::ldapName).toList());
        String advice = name.contains("-")
                ? " Write a Hadoop key with its dots, or as \"hadoopProperty: key=value\""
                : Variable.isName(name) && name.equals(name.toUpperCase(Locale.ROOT))
                        ? " Write a variable as \"hadoopEnv: " + name + "=value\""
                        : " Write a Hadoop key that has no dot as \"hadoopProperty: key=value\"";
        return "there is no attribute " + Quotes.of(name) + "." + (guess.isEmpty() ? advice : guess);
    }

    static String unknownClass(String name) {
        String guess = guess(
                name, Stream.of(ObjectClass.values()).map(ObjectClass::ldapName).toList());
        String roles = Catalog.roles().stream().map(Role::objectClass).collect(joining(", "));
        return "there is no class " + Quotes.of(name) + "."
                + (guess.isEmpty() ? " Put commas between classes. The roles are: " + roles : guess);
    }

    static String misplacedClass(String title, ObjectClass misplaced) {
        return title + " cannot be a " + misplaced + ", which is for " + homeOf(misplaced);
    }

    static String misplacedAttribute(String title, ObjectClass kind, AttributeType type) {
        ObjectClass owner = Stream.of(ObjectClass.values())
                .filter(known -> known.allows(type))
                .findFirst()
                .orElseThrow();
        String fix = kind == ObjectClass.GROUP && owner.role().isPresent()
                ? "Add \"objectClass: " + owner + "\""
                : "Move it to " + homeOf(owner);
        String plain = type.typed()
                .filter(typed -> typed.form() != Form.MASTER && kind != ObjectClass.FILE)
                .map(typed -> ", or write it as the plain key " + typed.key())
                .orElse("");
        return type + " belongs to the class " + owner + ", which " + title + " does not have. " + fix + plain;
    }

    private static String homeOf(ObjectClass known) {
        if (known == ObjectClass.GRID) {
            return "the grid's entry (dn: clusterName=GRID)";
        }
        if (known == ObjectClass.FILE) {
            return "a file's entry (dn: cn=FILE,clusterName=GRID)";
        }
        return known == ObjectClass.GROUP || known.role().isPresent()
                ? "a group's entry (dn: cn=GROUP,clusterName=GRID)"
                : "what commands keep under ou=state";
    }

    private static String guess(String name, List<String> known) {
        String guess = Names.didYouMean(name, known);
        boolean lacksPrefix = known.stream().anyMatch((PREFIX + name)::equalsIgnoreCase);
        return lacksPrefix ? Names.didYouMean(PREFIX + name, known) : guess;
    }
}
