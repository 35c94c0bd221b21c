package org.griddir.change;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.config.Configuration;
import org.griddir.config.Property;
import org.griddir.model.Group;
import org.griddir.model.Setting;
import org.griddir.spi.change.ChangeRules;
import org.griddir.spi.change.StoragePaths;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.StorageKey;

/**
 * The dirs under one storage key of one daemon, normalised.
 *
 * @param hasPatterns whether a {@code *} in them stands for each disk, as it does only in a group's typed attribute
 */
record StorageDirs(List<String> dirs, boolean hasPatterns) {
    /** Resolved in place of a worker's name, so that one result serves a whole cohort. */
    static final String ANY_HOST = "any-host.invalid";

    /** Stands for the daemon's user, which is a setting of each host. */
    static final String ANY_USER = "<user>";

    /** The views are some of the daemon's {@linkplain ChangeRules#storageViews views} of the host's configuration. */
    static StorageDirs of(Daemon daemon, StorageKey key, HostConfig host, Collection<Configuration> views) {
        List<String> dirs = new ArrayList<>();
        for (Configuration view : views) {
            List<String> locations = view.readBy(ANY_USER).list(key.name());
            if (locations.isEmpty() && key.onlyIfSet()) {
                locations = view.readBy(ANY_USER).list(daemon.storage().get(0).name());
            }
            for (String location : locations) {
                dirs.add(StoragePaths.normalise(location));
            }
        }
        return new StorageDirs(dirs, key.spansDisks() && isTypedPattern(key, host));
    }

    boolean dependsOnHost() {
        return dirs.stream().anyMatch(dir -> dir.contains(ANY_HOST));
    }

    /** Those of its dirs that the later ones lack on a host. */
    List<String> missingFrom(StorageDirs later, String host, String user) {
        Set<String> kept = new HashSet<>();
        List<Pattern> patterns = new ArrayList<>();
        for (String dir : later.dirs) {
            String path = fillIn(dir, host, user);
            kept.add(path);
            if (later.hasPatterns && path.contains("*")) {
                patterns.add(patternOf(path));
            }
        }
        List<String> missing = new ArrayList<>();
        for (String dir : dirs) {
            String path = fillIn(dir, host, user);
            if (!kept.contains(path)
                    && patterns.stream()
                            .noneMatch(pattern -> pattern.matcher(path).matches())) {
                missing.add(dir);
            }
        }
        return missing;
    }

    static String fillIn(String dir, String host, String user) {
        return dir.replace(ANY_HOST, host).replace(ANY_USER, user);
    }

    private static Pattern patternOf(String dir) {
        return Pattern.compile(
                Stream.of(dir.split("\\*", -1)).map(Pattern::quote).collect(joining("[^/]*")));
    }

    private static boolean isTypedPattern(StorageKey key, HostConfig host) {
        Optional<Property> inForce = host.configuration().property(key.name());
        if (inForce.isEmpty()) {
            return false;
        }
        for (Group group : host.groups()) {
            for (Setting setting : group.declarations().properties()) {
                if (setting.typed()
                        && setting.value().contains("*")
                        && setting.origin().equals(inForce.get().origin())) {
                    return true;
                }
            }
        }
        return false;
    }
}
