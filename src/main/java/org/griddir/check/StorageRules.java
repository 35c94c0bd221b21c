package org.griddir.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.model.Place;
import org.griddir.model.Problems;
import org.griddir.spi.check.Amount;
import org.griddir.spi.check.StorageTraits;
import org.griddir.spi.check.Wording;
import org.griddir.spi.daemon.StorageKey;

/** Whether a host's storage folders last, are each daemon's own, and are enough for the failures that it tolerates. */
final class StorageRules {
    private static final Pattern VOLATILE = Pattern.compile("(/tmp|/dev/shm|/run|/var/run)(/.*)?");
    private static final Pattern LEADING_REFERENCE = Pattern.compile("/?\\$\\{([^}]+)}");

    private StorageRules() {}

    static void check(Configuration configuration, List<StorageSetting> settings, Problems problems) {
        Map<String, StorageSetting> firstUsers = new HashMap<>();
        for (StorageSetting setting : settings) {
            if (setting.mustLast()) {
                checkLasts(setting, configuration, problems);
            }
            checkToleratedFailures(setting, configuration, problems);
            for (String item : setting.items()) {
                String path = StorageSetting.pathOf(item);
                StorageSetting first = firstUsers.putIfAbsent(path, setting);
                if (first != null) {
                    checkOverlap(path, first, setting, problems);
                }
            }
        }
    }

    private static void checkLasts(StorageSetting setting, Configuration configuration, Problems problems) {
        List<String> lost = new ArrayList<>();
        for (String item : setting.items()) {
            String path = StorageSetting.pathOf(item);
            if (setting.mediumOf(item) != StorageTraits.Medium.MEMORY
                    && VOLATILE.matcher(path).matches()) {
                lost.add(path);
            }
        }
        if (lost.isEmpty()) {
            return;
        }
        Value value = setting.value();
        boolean byDefault = isVolatileByDefault(configuration, value.key(), new HashSet<>());
        String message = "the " + setting.daemon().role().title() + " keeps its data in " + Wording.some(lost);
        if (byDefault) {
            message += setting.isPlainPath() ? ", by default" : ", by Hadoop's default";
        }
        message += ", which a reboot or a cleaner empties. Set " + value.key() + " to a folder on a disk that lasts.";
        if (byDefault && setting.key().content() == StorageKey.Content.DATA) {
            problems.error(
                    "volatile-storage",
                    value.place(),
                    message + " If the grid already has data there, first set the key to that path.");
        } else {
            problems.warning("volatile-storage", value.place(), message);
        }
    }

    /** Follows references to the key that spells out the start of each path. */
    private static boolean isVolatileByDefault(Configuration configuration, String key, Set<String> visited) {
        Optional<Value> value = configuration.get(key);
        if (value.isEmpty() || !visited.add(key)) {
            return false;
        }
        for (String item : configuration.unexpanded(key).orElse("").split(",", -1)) {
            String path = StorageSetting.pathOf(item);
            Matcher reference = LEADING_REFERENCE.matcher(path);
            if (reference.lookingAt() && isVolatileByDefault(configuration, reference.group(1), visited)) {
                return true;
            }
            if (value.get().source().isEmpty() && VOLATILE.matcher(path).matches()) {
                return true;
            }
        }
        return false;
    }

    private static void checkOverlap(String path, StorageSetting first, StorageSetting second, Problems problems) {
        Place place = second.value().placeWith(first.value());
        if (first.equals(second)) {
            problems.warning(
                    "storage-overlap",
                    place,
                    first.value().key() + " lists " + path
                            + " twice, where a second disk was likely meant. Correct or remove one.");
            return;
        }
        if (first.daemon() == second.daemon()) {
            return;
        }
        String both = path + " is in both " + first.value().key() + " and "
                + second.value().key();
        if (locksItsFolders(first) && locksItsFolders(second)) {
            problems.error(
                    "storage-overlap",
                    place,
                    both
                            + ", and the first daemon to take it keeps the other from starting. Give each a folder of its own.");
        } else if (!first.daemon().usualUser().equals(second.daemon().usualUser())) {
            problems.warning(
                    "storage-overlap",
                    place,
                    both + ", whose daemons need different owners and modes for it. Give each a folder of its own.");
        }
    }

    private static boolean locksItsFolders(StorageSetting setting) {
        return setting.mustLast() && setting.traits().locksFolder();
    }

    private static void checkToleratedFailures(StorageSetting setting, Configuration configuration, Problems problems) {
        Optional<Amount> tolerated = setting.key().toleranceKey().flatMap(key -> Amount.of(configuration, key));
        if (tolerated.isEmpty()
                || !setting.value().isKnown()
                || setting.value().text().contains("*")) {
            return;
        }
        long failures = tolerated.get().number();
        int folders = setting.items().size();
        if (failures < -1 || (failures > 0 && failures >= folders)) {
            problems.error(
                    "failed-volumes",
                    tolerated.get().place(),
                    "a " + setting.daemon().role().title() + " with " + Wording.count(folders, "data dir")
                            + " does not start with " + tolerated.get() + ". It must be less than the number of dirs.");
        }
    }
}
