package org.griddir.hadoop;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.griddir.model.HadoopVersion;

/** As what each version reads a key. The table is made from the calls in the jars that {@link Keys} is made from. */
public final class ValueTypes {
    private static final Map<String, String[]> ROWS =
            Keys.rowsOf("types.tsv").stream().collect(Collectors.toMap(row -> row[0], row -> row));

    /** Hadoop puts these keys together at run time, so no call in its jars shows them. */
    private static final Map<Pattern, ValueType> BUILT_KEYS = Map.of(
            Pattern.compile("dfs\\.datanode\\.du\\.reserved(\\.(disk|ssd|archive|ram_disk))?"),
            ValueType.BYTES,
            Pattern.compile(
                    "yarn\\.scheduler\\.capacity\\.root\\b.*\\.(user-limit-factor|minimum-user-limit-percent|maximum-am-resource-percent)"),
            ValueType.FLOAT,
            Pattern.compile(
                    "yarn\\.scheduler\\.capacity\\.root\\b.*\\.maximum-(applications|allocation-mb|allocation-vcores)"),
            ValueType.INT);

    private ValueTypes() {}

    /** Every way in which some part of Hadoop reads a key that is spelt the version's way; none for plain text. */
    public static List<ValueType> of(String key, HadoopVersion version) {
        List<ValueType> seen = inTable(key, version);
        // The table lacks a key that Hadoop 2 reads through a variable, and 3 takes whatever 2 does.
        if (seen.isEmpty()
                && version == HadoopVersion.TWO
                && Keys.known(version).contains(key)) {
            seen = inTable(key, HadoopVersion.THREE);
        }
        return seen.isEmpty()
                ? BUILT_KEYS.entrySet().stream()
                        .filter(row -> row.getKey().matcher(key).matches())
                        .map(Map.Entry::getValue)
                        .toList()
                : seen;
    }

    private static List<ValueType> inTable(String key, HadoopVersion version) {
        String[] row = ROWS.get(key);
        return row == null || row[version.major()].equals("-")
                ? List.of()
                : Stream.of(row[version.major()].split(","))
                        .map(ValueType::valueOf)
                        .toList();
    }
}
