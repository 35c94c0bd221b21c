package org.griddir.report;

import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import org.griddir.directory.Edit;
import org.griddir.hadoop.Secrets;
import org.griddir.ldif.AttributeType;
import org.griddir.model.Bytes;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;

/** Edits to entries, with hosts folded and secrets hidden. */
final class EditsReport {
    private static final int MOST_LISTED = 20;

    private EditsReport() {}

    static void print(List<Edit> edits, PrintStream out, Style style) {
        for (Edit edit : edits.subList(0, Math.min(edits.size(), MOST_LISTED))) {
            String subject = Style.printable(edit.subject());
            out.println("  "
                    + switch (edit.action()) {
                        case ADDED -> style.green("+ " + subject);
                        case CHANGED -> style.yellow("~ " + subject);
                        case REMOVED -> style.red("- " + subject);
                    });
            for (Edit.Values values : edit.values()) {
                if (edit.action() == Edit.Action.CHANGED || listsHosts(values.attribute())) {
                    printValues("-", values.attribute(), values.removed(), out);
                    printValues("+", values.attribute(), values.added(), out);
                }
            }
        }
        if (edits.size() > MOST_LISTED) {
            out.println("  and " + (edits.size() - MOST_LISTED) + " more entries; --json lists them all");
        }
    }

    static void addTo(Json json, Edit edit) {
        json.field("action", edit.action().name().toLowerCase(Locale.ROOT))
                .field("entry", edit.subject())
                .objects(
                        "attributes",
                        edit.values(),
                        (attribute, values) -> attribute
                                .field("name", values.attribute().ldapName())
                                .strings("removed", shown(values.attribute(), values.removed()))
                                .strings("added", shown(values.attribute(), values.added())));
    }

    private static void printValues(String sign, AttributeType type, List<Bytes> values, PrintStream out) {
        shown(type, values).forEach(value -> out.println("      " + sign + " " + type + ": " + Style.printable(value)));
    }

    private static List<String> shown(AttributeType type, List<Bytes> values) {
        if (listsHosts(type) && !values.isEmpty()) {
            return List.of(
                    HostRanges.fold(HostSet.of(values.stream().map(Bytes::text).toList())));
        }
        return values.stream().map(value -> shown(type, value)).toList();
    }

    private static String shown(AttributeType type, Bytes value) {
        if (type == AttributeType.FILE_CONTENT) {
            return value.size() + " bytes, SHA-256 " + value.sha256().substring(0, 8);
        }
        String[] pair = value.text().split("=", 2);
        if (pair.length == 2 && type == AttributeType.ENV) {
            return pair[0] + "=" + Secrets.shownVariable(pair[0].strip(), pair[1]);
        }
        if (pair.length == 2 && (type == AttributeType.PROPERTY || type == AttributeType.CLIENT_PROPERTY)) {
            return pair[0] + "="
                    + Secrets.shown(pair[0].replaceFirst(".*\\.xml:", "").strip(), pair[1]);
        }
        return Secrets.shownText(value.text());
    }

    private static boolean listsHosts(AttributeType type) {
        return type == AttributeType.HOSTNAME || type == AttributeType.EXCLUDED_HOST;
    }
}
