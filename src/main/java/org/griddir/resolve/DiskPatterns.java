package org.griddir.resolve;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.config.ConfigurationBuilder;
import org.griddir.config.Property;
import org.griddir.hadoop.Keys;
import org.griddir.model.Names;
import org.griddir.model.Problems;
import org.griddir.model.Setting;
import org.griddir.service.Catalog;
import org.griddir.spi.resolve.Hardware;

/** Makes a {@code *} in a typed data or local dir stand for each disk that is mounted there. */
final class DiskPatterns {
    /** A storage type or scheme, the path up to the last name with a star, and the rest. */
    private static final Pattern PATTERN = Pattern.compile("((?:\\[\\w+])?(?:file:(?://)?)?)(.*\\*[^/]*)(.*)");

    private DiskPatterns() {}

    /** Seen from elsewhere, the dirs stay as they are written. */
    static void expand(List<Setting> settings, ConfigurationBuilder builder, Machine machine, Problems problems) {
        for (Setting setting : settings) {
            if (!isPattern(setting)) {
                continue;
            }
            Property inForce = builder.current().property(setting.key()).orElseThrow();
            if (inForce.origin().equals(setting.origin())) {
                machine.hardware()
                        .get()
                        .ifPresent(hardware -> builder.replace(inForce.withValue(dirsOf(setting, hardware, problems))));
            }
        }
    }

    private static boolean isPattern(Setting setting) {
        return setting.typed()
                && setting.value().contains("*")
                && Catalog.daemons().stream()
                        .flatMap(daemon -> daemon.storage().stream())
                        .anyMatch(key -> key.spansDisks()
                                && Keys.latestSpelling(key.name()).equals(Keys.latestSpelling(setting.key())));
    }

    private static String dirsOf(Setting setting, Hardware hardware, Problems problems) {
        SortedSet<String> dirs = new TreeSet<>(Names.NATURAL);
        for (String dir : setting.value().split(",")) {
            Matcher parts = PATTERN.matcher(dir);
            List<String> found = parts.matches() ? matching(parts, hardware) : List.of(dir);
            if (found.isEmpty()) {
                problems.error(
                        "no-disk",
                        setting.origin().place(),
                        dir + " stands for each disk mounted at " + parts.group(2)
                                + ", and this host has none there. Mount its disks, or name the dirs without a *.");
            }
            dirs.addAll(found);
        }
        return String.join(",", dirs);
    }

    private static List<String> matching(Matcher parts, Hardware hardware) {
        Pattern mount = Pattern.compile(
                Stream.of(parts.group(2).split("\\*", -1)).map(Pattern::quote).collect(joining("[^/,]*")));
        return hardware.mountPoints().stream()
                .filter(point -> !point.equals("/") && mount.matcher(point).matches())
                .map(point -> parts.group(1) + point + parts.group(3))
                .toList();
    }
}
