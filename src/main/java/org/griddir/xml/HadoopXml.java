package org.griddir.xml;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.hadoop.XmlRules;
import org.griddir.model.Bytes;
import org.griddir.model.Failure;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Problem;

/**
 * A {@code <configuration>} file with its includes filled in.
 *
 * @param declared every property in the order in which Hadoop meets it, repeats included
 * @param included the files that it includes, directly or not
 * @param warnings where it is not read as its author may think, such as an include whose fallback was taken
 */
public record HadoopXml(
        HadoopVersion version, List<XmlProperty> declared, List<Path> included, List<Problem> warnings) {
    /** Empty if the file is of another kind, such as fair-scheduler.xml. Malformed XML is a {@link Failure}. */
    public static Optional<HadoopXml> read(Path file, HadoopVersion version) {
        return isXml(file) ? new Reading(file, version).ofFile() : Optional.empty();
    }

    /** Reads the content as if it were that of the given file. */
    public static Optional<HadoopXml> read(Path file, Bytes content, HadoopVersion version) {
        return isXml(file) ? new Reading(file, version).of(content.toArray()) : Optional.empty();
    }

    /** Each key once: of two equal keys, or two spellings of one, the last wins unless the first is final. */
    public List<XmlProperty> properties() {
        Map<String, XmlProperty> byKey = new LinkedHashMap<>();
        for (XmlProperty property : declared) {
            byKey.merge(XmlRules.keyAsRead(property.key(), version), property, XmlProperty::then);
        }
        return List.copyOf(byKey.values());
    }

    private static boolean isXml(Path file) {
        return file.toString().endsWith(".xml");
    }
}
