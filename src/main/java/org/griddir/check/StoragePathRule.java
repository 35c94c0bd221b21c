package org.griddir.check;

import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.griddir.config.Configuration;
import org.griddir.config.References;
import org.griddir.config.Value;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Origin;
import org.griddir.model.Problems;
import org.griddir.model.Quotes;
import org.griddir.spi.check.StorageTraits;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.StorageKey;

/** Storage paths that a daemon cannot use, or would take for another folder than the one meant. */
final class StoragePathRule {
    private static final Pattern ABSOLUTE = Pattern.compile("(?s)(/|\\$\\{).*");
    private static final String RELATIVE =
            "is relative, so the data lands under wherever the daemon is started; neither ~ nor $NAME is filled in. Write the whole path, from /.";

    private StoragePathRule() {}

    static void check(StorageSetting setting, Problems problems) {
        for (String item : setting.items()) {
            Optional<String> fault = setting.isPlainPath() ? faultOfPlainPath(item) : faultOfItem(item, setting);
            if (fault.isPresent()) {
                problems.error(
                        "storage-path",
                        setting.value().place(),
                        Quotes.of(item) + " in " + setting.value().key() + " " + fault.get());
            }
        }
    }

    /** A key of an XML file may have a default in the program's code, which no table lists. */
    static void checkUnset(Configuration configuration, Daemon daemon, StorageKey key, Problems problems) {
        if (!key.onlyIfSet() && !configuration.isHadoopKey(key.name())) {
            problems.error(
                    "storage-path",
                    configuration.home(),
                    "the " + daemon.role().title() + " has no folder for its data. Set " + key.name() + ".");
        }
    }

    private static Optional<String> faultOfPlainPath(String path) {
        if (path.startsWith("[") || path.startsWith("file:")) {
            return Optional.of("is a relative path to the daemon, which knows no URI or storage type. Write "
                    + StorageSetting.pathOf(path) + ".");
        }
        for (String name : References.namesIn(path)) {
            if (!name.startsWith("griddir.")) {
                return Optional.of(
                        "has ${" + name + "}, which nothing fills in for that file. Write the whole path out.");
            }
        }
        if (!ABSOLUTE.matcher(path).matches()) {
            return Optional.of(RELATIVE);
        }
        if (path.matches(".*[,;:\\s]/.*") || path.contains("*")) {
            return Optional.of(
                    "is taken as it stands, for the name of one folder. Write one path, with no list and no *.");
        }
        return Optional.empty();
    }

    private static Optional<String> faultOfItem(String item, StorageSetting setting) {
        HadoopVersion version = setting.value().version();
        if (!item.equals(item.strip())) {
            return Optional.of("keeps its spaces on Hadoop " + version
                    + ", so the data goes to another folder than the one meant. Remove them.");
        }
        if (!HadoopFeature.STORAGE_URIS.isIn(version) && (item.startsWith("[") || item.startsWith("file:"))) {
            return Optional.of("is a relative path to Hadoop " + version
                    + ", which knows no URI or storage type here. Write " + StorageSetting.pathOf(item) + ".");
        }
        String type = StorageSetting.typeOf(item);
        Set<String> types = new TreeSet<>(setting.traits().types().keySet());
        if (!type.isEmpty() && !types.contains(type)) {
            String advice = types.isEmpty() ? "This key takes none." : "Use one of " + String.join(", ", types) + ".";
            return Optional.of("has a storage type that keeps the daemon from starting. " + advice);
        }
        String location = StorageSetting.withoutType(item);
        if (setting.mediumOf(item) == StorageTraits.Medium.REMOTE
                || (setting.traits().takesRemoteUris() && location.matches("(?!file:)\\w+://.*"))) {
            return Optional.empty();
        }
        return faultOfLocation(location, setting);
    }

    private static Optional<String> faultOfLocation(String location, StorageSetting setting) {
        if (location.matches("file://(?!\\$\\{)[^/].*")) {
            return Optional.of("names a host where its first folder was meant. Write file:/"
                    + location.substring("file:".length()) + ".");
        }
        if (location.matches("(?!file:)\\w{2,}:/.*")) {
            return Optional.of("is not on a local disk. Write a path such as /data/1.");
        }
        if (location.matches("(?s)[A-Za-z]:[/\\\\].*")) {
            return Optional.of(
                    "is a path of Windows, in which these hosts find no folder. Write the whole path, from /.");
        }
        if (!ABSOLUTE.matcher(StorageSetting.pathOf(location)).matches()) {
            return Optional.of(RELATIVE);
        }
        if (location.matches(".*[;:\\s]/.*") && !location.matches("(file:)?/*([A-Za-z]:)?/[^;:\\s]*")) {
            return Optional.of("is one path to Hadoop. Put commas between paths.");
        }
        if (location.contains("*")
                && (isPlainProperty(setting.value()) || !setting.key().spansDisks())) {
            return Optional.of(
                    "has a *, which stands for each disk only in the typed attribute of a worker's data or local dirs. Use that, or list the folders.");
        }
        return Optional.empty();
    }

    private static boolean isPlainProperty(Value value) {
        return value.source().isPresent()
                && value.source().get().origin() instanceof Origin.Attribute origin
                && origin.attribute().equalsIgnoreCase("hadoopProperty");
    }
}
