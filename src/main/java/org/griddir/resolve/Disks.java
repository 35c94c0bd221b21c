package org.griddir.resolve;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.hadoop.HadoopVersion;
import org.griddir.hadoop.Keys;
import org.griddir.model.Names;
import org.griddir.model.Problems;
import org.griddir.model.Setting;

/** Makes a {@code *} in a typed data or local dir stand for each disk that is mounted there. */
final class Disks {
    private static final List<String> KEYS =
            List.of("dfs.datanode.data.dir", "mapred.local.dir", "yarn.nodemanager.local-dirs");

    /** A storage type or scheme, the path up to the last name with a star, and the rest. */
    private static final Pattern PATTERN = Pattern.compile("((?:\\[\\w+])?(?:file:(?://)?)?)(.*\\*[^/]*)(.*)");

    private Disks() {}

    /** Seen from elsewhere, the dirs stay as they are written. */
    static void expand(List<Setting> settings, HadoopVersion version, Draft draft, Machine machine, Problems problems) {
        for (Setting setting : settings) {
            if (isPattern(setting, version)) {
                draft.find(setting.key())
                        .filter(inForce -> inForce.origin().equals(setting.origin()))
                        .ifPresent(inForce -> machine.hardware()
                                .get()
                                .ifPresent(hardware ->
                                        draft.replace(inForce.withValue(dirsOf(setting, hardware, problems)))));
            }
        }
    }

    private static boolean isPattern(Setting setting, HadoopVersion version) {
        return setting.typed()
                && setting.value().contains("*")
                && KEYS.stream().anyMatch(key -> Keys.spell(key, version).equals(Keys.spell(setting.key(), version)));
    }

    private static String dirsOf(Setting setting, Hardware hardware, Problems problems) {
        List<String> dirs = new ArrayList<>();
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
        return dirs.stream().distinct().sorted(Names.NATURAL).collect(joining(","));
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
