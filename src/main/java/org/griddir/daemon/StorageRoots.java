package org.griddir.daemon;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.griddir.model.Failure;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;

/** Where root may create a folder that the directory asks for. */
final class StorageRoots {
    private static final Pattern USUAL = Pattern.compile("/var/(lib|log)/hadoop[^/]*|/(?!("
            + "bin|boot|dev|efi|etc|home|lib|lib32|lib64|libx32|lost\\+found|media|nix|opt|proc|root|run|sbin|snap|sys"
            + "|tmp|usr|var|fastboot|forcefsck|forcequotacheck|system-update|nonexistent)$)[^/.][^/]*");

    private static final Pattern SEPARATOR = Pattern.compile("\\s+|,(?![^{]*})");

    private final Predicate<Path> isRoot;

    StorageRoots(Settings settings) {
        isRoot = settings.get(Option.STORAGE_ROOTS)
                .map(StorageRoots::anyOf)
                .orElse(path -> USUAL.matcher(path.toString()).matches());
    }

    boolean cover(Path path) {
        return path.equals(path.normalize())
                && Stream.iterate(path, Objects::nonNull, Path::getParent).anyMatch(isRoot);
    }

    private static Predicate<Path> anyOf(String globs) {
        return SEPARATOR
                .splitAsStream(globs)
                .filter(glob -> !glob.isEmpty())
                .map(StorageRoots::matcher)
                .reduce(path -> false, Predicate::or);
    }

    private static Predicate<Path> matcher(String glob) {
        if (!glob.startsWith("/")) {
            throw Failure.usage("storage-roots must list absolute paths, not \"" + glob + "\"");
        }
        try {
            return FileSystems.getDefault()
                    .getPathMatcher("glob:" + Path.of(glob).normalize())::matches;
        } catch (PatternSyntaxException e) {
            throw Failure.usage("storage-roots has the broken pattern \"" + glob + "\": " + e.getDescription());
        }
    }
}
