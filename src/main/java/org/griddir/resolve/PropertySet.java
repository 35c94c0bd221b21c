package org.griddir.resolve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.hadoop.HadoopVersion;
import org.griddir.hadoop.Keys;
import org.griddir.model.Origin;
import org.griddir.model.Place;

/** The properties of a conf dir, sorted by file and key. Look-ups take a key in any spelling. */
public record PropertySet(HadoopVersion version, List<Property> all) {
    /** The files that Hadoop reads as one configuration, in its order: the last to set a key wins. */
    public static final List<String> SITE_FILES =
            List.of("core-site.xml", "hdfs-site.xml", "mapred-site.xml", "yarn-site.xml");

    private static final Pattern REFERENCE = Pattern.compile("\\$\\{([^}$ ]+)}");
    private static final int HADOOPS_SUBSTITUTION_LIMIT = 20;
    private static final Origin NOWHERE = new Origin.Rule("", Place.of(""));
    private static final Comparator<Property> ORDER = (one, other) -> one.file().equals(other.file())
            ? one.key().compareTo(other.key())
            : one.file().compareTo(other.file());

    public PropertySet {
        all = all.stream().sorted(ORDER).toList();
    }

    /** The files in which a key takes effect, the strongest first. */
    static List<String> filesReadFor(String spelt, HadoopVersion version) {
        List<String> files = new ArrayList<>(SITE_FILES);
        files.add(Keys.fileOf(spelt, version));
        Collections.reverse(files);
        return files;
    }

    public Optional<Property> find(String key) {
        String spelt = Keys.spell(key, version);
        for (String file : filesReadFor(spelt, version)) {
            int index = Collections.binarySearch(
                    all, new Property(file, spelt, "", false, Layer.DERIVED, NOWHERE, List.of()), ORDER);
            if (index >= 0) {
                return Optional.of(all.get(index));
            }
        }
        return Optional.empty();
    }

    /** The value as it is written, if the key is set. */
    public Optional<String> value(String key) {
        return find(key).map(Property::value);
    }

    /** What Hadoop reads when it runs as the given user: the value, else its default, with references filled in. */
    public Optional<String> effective(String key, String user) {
        return valueOrDefault(key).map(value -> expand(value, user));
    }

    private Optional<String> valueOrDefault(String key) {
        Optional<String> usual = Keys.defaultOf(Keys.spell(key, version), version);
        return find(key)
                .filter(property ->
                        !property.value().isEmpty() && (usual.isEmpty() || !isReadBeforeItsDefault(property)))
                .map(Property::value)
                .or(() -> usual);
    }

    // Hadoop reads core-site.xml before hdfs-default.xml and the other parts' defaults, which then win.
    private boolean isReadBeforeItsDefault(Property property) {
        return !property.isFinal()
                && property.file().equals(SITE_FILES.get(0))
                && SITE_FILES.indexOf(Keys.fileOf(property.key(), version)) > 0;
    }

    private String expand(String value, String user) {
        String text = value;
        int from = 0;
        for (int round = 0; round < HADOOPS_SUBSTITUTION_LIMIT; round++) {
            Matcher reference = REFERENCE.matcher(text);
            if (!reference.find(from)) {
                break;
            }
            Optional<String> filling =
                    reference.group(1).equals("user.name") ? Optional.of(user) : valueOrDefault(reference.group(1));
            from = filling.isPresent() ? reference.start() : reference.end();
            text = text.substring(0, reference.start())
                    + filling.orElse(reference.group())
                    + text.substring(reference.end());
        }
        return text;
    }
}
