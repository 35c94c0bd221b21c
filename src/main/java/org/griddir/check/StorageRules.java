package org.griddir.check;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.config.Property;
import org.griddir.config.Value;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Origin;
import org.griddir.model.Place;
import org.griddir.model.Problems;
import org.griddir.model.Quotes;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.service.hdfs.HdfsStorage;

/** The local folders in which daemons keep their data. */
final class StorageRules {
    private static final Pattern TYPED = Pattern.compile("(?s)(?:\\[(\\w*)]\\s*)?(.*)");
    private static final List<String> TYPES = List.of("DISK", "SSD", "ARCHIVE", "RAM_DISK", "NVDIMM", "PROVIDED");
    private static final Pattern ABSOLUTE = Pattern.compile("(?s)(/|\\$\\{|[A-Za-z]:[/\\\\]).*");
    private static final Pattern VOLATILE = Pattern.compile("(/tmp|/dev/shm|/run|/var/run)(/.*)?");
    private static final Pattern REFERENCE = Pattern.compile("/?\\$\\{([^}]+)}");

    private StorageRules() {}

    static void paths(Host host, Problems problems) {
        for (Dirs dirs : Dirs.allOf(host)) {
            for (String item : dirs.items()) {
                fault(item, dirs)
                        .ifPresent(fault -> problems.error(
                                "storage-path",
                                dirs.value().place(),
                                Quotes.of(item) + " in " + dirs.value().key() + " " + fault));
            }
        }
    }

    private static Optional<String> fault(String item, Dirs dirs) {
        HadoopVersion version = dirs.value().version();
        Matcher parts = TYPED.matcher(item);
        String type = parts.replaceFirst("$1").toUpperCase(Locale.ROOT);
        String location = parts.replaceFirst("$2");
        if (!item.equals(item.strip())) {
            return Optional.of("keeps its blanks on Hadoop " + version
                    + ", so the data goes to another folder than the one meant. Remove them.");
        }
        if (!HadoopFeature.STORAGE_URIS.isIn(version) && (item.startsWith("[") || item.startsWith("file:"))) {
            return Optional.of("is a relative path to Hadoop " + version
                    + ", which knows no URI or storage type here. Write " + Dirs.pathOf(item) + ".");
        }
        if (!type.isEmpty() && (dirs.kind() != HdfsStorage.BLOCKS || !TYPES.contains(type))) {
            return Optional.of("has a storage type that keeps the daemon from starting. Only data dirs take one, of "
                    + String.join(", ", TYPES) + ".");
        }
        return type.equals("PROVIDED") || (dirs.kind() == HdfsStorage.EDITS && location.matches("(?!file:)\\w+://.*"))
                ? Optional.empty()
                : locationFault(location, dirs);
    }

    private static Optional<String> locationFault(String location, Dirs dirs) {
        if (location.matches("file://(?!\\$\\{)[^/].*")) {
            return Optional.of("names a host where its first folder was meant. Write file:/"
                    + location.substring("file:".length()) + ".");
        }
        if (location.matches("(?!file:)\\w{2,}:/.*")) {
            return Optional.of("is not on a local disk. Write a path such as /data/1.");
        }
        if (!ABSOLUTE.matcher(Dirs.pathOf(location)).matches()) {
            return Optional.of(
                    "is relative, so the data lands under wherever the daemon is started; Hadoop fills in neither ~ nor $NAME. Write the whole path, from /.");
        }
        if (location.matches(".*[;:\\s]/.*") && !location.matches("(file:)?/*([A-Za-z]:)?/[^;:\\s]*")) {
            return Optional.of("is one path to Hadoop. Put commas between paths.");
        }
        boolean typed = dirs.value()
                .source()
                .map(Property::origin)
                .filter(origin -> origin instanceof Origin.Attribute attribute
                        && attribute.attribute().equalsIgnoreCase("hadoopProperty"))
                .isEmpty();
        return location.contains("*") && !(typed && dirs.kind().spansDisks())
                ? Optional.of(
                        "has a *, which stands for each disk only in a typed data or local dir, such as dfs-data-dir. Use that, or list the folders.")
                : Optional.empty();
    }

    static void lasting(Host host, Problems problems) {
        for (Dirs dirs : Dirs.allOf(host)) {
            List<String> lost = dirs.items().stream()
                    .filter(item -> !item.toUpperCase(Locale.ROOT).startsWith("[RAM_DISK]"))
                    .map(Dirs::pathOf)
                    .filter(VOLATILE.asMatchPredicate())
                    .toList();
            if (!dirs.mustLast() || lost.isEmpty()) {
                continue;
            }
            boolean byDefault = isVolatileByDefault(host.conf(), dirs.value().key(), new HashSet<>());
            String message = "the " + dirs.daemon().role().title() + " keeps its data in " + Phrases.some(lost)
                    + (byDefault ? ", by Hadoop's default" : "") + ", which a reboot or a cleaner empties. Set "
                    + dirs.value().key() + " to a folder on a disk that lasts.";
            if (byDefault && dirs.daemon() != HdfsDaemons.SECONDARY_NAME_NODE) {
                problems.error(
                        "volatile-storage",
                        dirs.value().place(),
                        message + " If the grid already has data there, first set the key to that path.");
            } else {
                problems.warning("volatile-storage", dirs.value().place(), message);
            }
        }
    }

    /** Follows references such as {@code ${hadoop.tmp.dir}} to the key that spells out the start of each path. */
    private static boolean isVolatileByDefault(Conf conf, String key, Set<String> visited) {
        if (!visited.add(key)) {
            return false;
        }
        boolean written = conf.partly(key, "").filter(Value::isWritten).isPresent();
        for (String item : conf.asWritten(key).orElse("").split(",")) {
            String path = Dirs.pathOf(item);
            Matcher reference = REFERENCE.matcher(path);
            if (reference.lookingAt() && isVolatileByDefault(conf, reference.group(1), visited)) {
                return true;
            }
            if (!written && VOLATILE.matcher(path).matches()) {
                return true;
            }
        }
        return false;
    }

    static void overlaps(Host host, Problems problems) {
        Map<String, Dirs> users = new HashMap<>();
        for (Dirs dirs : Dirs.allOf(host)) {
            for (String path : dirs.paths()) {
                Dirs first = users.putIfAbsent(path, dirs);
                if (first != null && (first.equals(dirs) || first.daemon() != dirs.daemon())) {
                    overlap(path, first, dirs, problems);
                }
            }
        }
    }

    private static void overlap(String path, Dirs first, Dirs second, Problems problems) {
        Place place = second.value().placeWith(first.value());
        String both = path + " is in both " + first.value().key() + " and "
                + second.value().key();
        if (first.equals(second)) {
            problems.warning(
                    "storage-overlap",
                    place,
                    first.value().key() + " lists " + path
                            + " twice, where a second disk was likely meant. Correct or remove one.");
        } else if (first.mustLast() && second.mustLast() && first.kind() != HdfsStorage.JOURNAL) {
            problems.error(
                    "storage-overlap",
                    place,
                    both
                            + ", and the first daemon to lock it keeps the other from starting. Give each a folder of its own.");
        } else if (!first.daemon().usualUser().equals(second.daemon().usualUser())) {
            problems.warning(
                    "storage-overlap",
                    place,
                    both + ", whose daemons need different owners and modes for it. Give each a folder of its own.");
        }
    }

    static void toleratedFailures(Host host, Problems problems) {
        Dirs.allOf(host).stream()
                .filter(dirs -> dirs.kind() == HdfsStorage.BLOCKS
                        && dirs.value().isKnown()
                        && !dirs.value().text().contains("*"))
                .forEach(dirs -> host.conf()
                        .amount(HdfsStorage.FAILED_VOLUMES)
                        .filter(spare -> spare.number() < -1
                                || (spare.number() > 0
                                        && spare.number() >= dirs.items().size()))
                        .ifPresent(spare -> problems.error(
                                "failed-volumes",
                                spare.place(),
                                "a DataNode with " + Phrases.count(dirs.items().size(), "data dir")
                                        + " does not start with " + spare
                                        + ". It must be less than the number of dirs.")));
    }
}
