package org.griddir.check;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.griddir.hadoop.KeyFamilies;
import org.griddir.hadoop.Keys;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Names;
import org.griddir.model.Place;
import org.griddir.model.Problems;
import org.griddir.model.Setting;
import org.griddir.service.Catalog;
import org.griddir.service.mr1.Mr1Roles;

/** Keys that Hadoop would pass over without a word. */
final class KeyRules {
    private static final int MOST_IDS = 2;

    private KeyRules() {}

    static void unknownKeys(Declared declared, Problems problems) {
        Set<String> referredTo = declared.settings()
                .flatMap(setting -> ReferenceRules.namesIn(setting.value()))
                .collect(Collectors.toSet());
        declared.plainSettingsByKey().forEach((key, settings) -> {
            if (!referredTo.contains(key)) {
                Problems ofKey = new Problems();
                unknownKey(key, declared.version(), declared.grid().place(), ofKey);
                settings.stream()
                        .filter(setting -> isForHadoop(setting, declared.version()))
                        .forEach(setting -> ofKey.list()
                                .forEach(found -> problems.warning(
                                        found.rule(), setting.origin().place(), found.message())));
            }
        });
    }

    // A file such as hbase-site.xml has keys of its own.
    private static boolean isForHadoop(Setting setting, HadoopVersion version) {
        return setting.file()
                .map(file -> Catalog.layout(version).siteFiles().contains(file)
                        || file.equals(Catalog.layout(version).fileOf(setting.key())))
                .orElse(true);
    }

    private static void unknownKey(String key, HadoopVersion version, Place place, Problems problems) {
        if (isOfOtherVersion(key, version)) {
            problems.warning(
                    "other-version-key",
                    place,
                    key + " belongs to another version of Hadoop, and does nothing on " + version
                            + ". Remove it, or correct hadoopVersion.");
        } else if (!isReadByAny(key)) {
            Optional<String> near = nearest(key, version);
            if (near.isPresent() || KeyFamilies.isInHadoopsNamespace(key)) {
                problems.warning(
                        "unknown-key",
                        place,
                        "Hadoop " + version + " is not known to read " + key + ", and ignores what it does not know."
                                + near.map(name -> " Did you mean \"" + name + "\"?")
                                        .orElse(" Check its spelling."));
            }
        }
    }

    // The tables hold one release of each version, so they cannot tell what 2.10 has of 3.
    private static boolean isOfOtherVersion(String key, HadoopVersion version) {
        boolean hasTrackers = version.has(Mr1Roles.JOB_TRACKER);
        if (hasTrackers ? key.startsWith("yarn.") : KeyFamilies.isForTrackersOnly(key)) {
            return true;
        }
        return isReadByAny(key)
                && Stream.of(HadoopVersion.values())
                        .filter(other -> other.has(Mr1Roles.JOB_TRACKER) == hasTrackers)
                        .noneMatch(other -> KeyFamilies.isRead(Keys.spell(key, other), other));
    }

    private static boolean isReadByAny(String key) {
        return Stream.of(HadoopVersion.THREE, HadoopVersion.TWO, HadoopVersion.ONE)
                .anyMatch(version -> KeyFamilies.isRead(Keys.spell(key, version), version));
    }

    /** A near key of the version, then of the others; then one that ids follow. */
    private static Optional<String> nearest(String key, HadoopVersion version) {
        Optional<String> near = Stream.concat(
                        Stream.of(version), Stream.of(HadoopVersion.values()).filter(other -> other != version))
                .flatMap(other -> Names.nearest(key, Keys.known(other)).stream())
                .findFirst();
        int end = key.length();
        for (int ids = 0; ids < MOST_IDS && near.isEmpty() && key.lastIndexOf('.', end - 1) > 0; ids++) {
            end = key.lastIndexOf('.', end - 1);
            String suffix = key.substring(end);
            near = Names.nearest(key.substring(0, end), Keys.known(version))
                    .map(base -> base + suffix)
                    .filter(whole -> KeyFamilies.isRead(whole, version));
        }
        return near;
    }

    static void unknownFinals(Declared declared, Problems problems) {
        Set<String> set = declared.plainSettingsByKey().keySet();
        declared.entries()
                .forEach(entry -> entry.declarations().finalKeys().stream()
                        .map(key -> key.substring(key.indexOf(':') + 1))
                        .filter(key -> !set.contains(key) && !isReadByAny(key))
                        .forEach(key -> problems.warning(
                                "unknown-key",
                                entry.place(),
                                "hadoopFinal names " + key
                                        + ", which nothing sets and Hadoop does not know, so it binds no job."
                                        + Names.didYouMean(key, Keys.known(declared.version())))));
    }

    static void wrongFiles(Declared declared, Problems problems) {
        HadoopVersion version = declared.version();
        declared.settings()
                .forEach(setting -> setting.file()
                        .filter(Catalog.layout(version).siteFiles()::contains)
                        .ifPresent(file -> {
                            String right = Catalog.layout(version).fileOf(Keys.spell(setting.key(), version));
                            boolean overridden = file.equals("core-site.xml")
                                    && Keys.defaultOf(setting.key(), version).isPresent();
                            boolean unread = !file.equals("core-site.xml") && !right.equals("core-site.xml");
                            if (!file.equals(right) && (overridden || unread)) {
                                problems.warning(
                                        "wrong-file",
                                        setting.origin().place(),
                                        setting.key() + " is put in " + file + ", but Hadoop looks for it in " + right
                                                + " and may use its default. Leave out \"" + file + ":\".");
                            }
                        }));
    }

    // For most keys an empty value is the way to keep griddir from deriving one.
    static void emptyAccessLists(Declared declared, Problems problems) {
        declared.settings()
                .filter(setting -> setting.value().isEmpty() && TypeRules.isAccessList(setting.key()))
                .filter(setting -> !Keys.defaultOf(setting.key(), declared.version())
                        .orElse("*")
                        .isBlank())
                .filter(setting -> !setting.key().endsWith("administrators"))
                .forEach(
                        setting -> problems.warning(
                                "acl",
                                setting.origin().place(),
                                setting.key()
                                        + " is empty, which Hadoop takes for not set, and so mostly for everybody. For nobody, write one blank."));
    }
}
