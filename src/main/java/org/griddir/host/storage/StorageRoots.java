package org.griddir.host.storage;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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

    private final List<PathMatcher> roots = new ArrayList<>();

    StorageRoots(Settings settings) {
        Optional<String> globs = settings.get(Option.STORAGE_ROOTS);
        if (globs.isEmpty()) {
            roots.add(path -> USUAL.matcher(path.toString()).matches());
        }
        for (String glob : SEPARATOR.split(globs.orElse(""))) {
            if (!glob.isEmpty()) {
                roots.add(matcher(glob));
            }
        }
    }

    boolean cover(Path path) {
        return path.equals(path.normalize())
                && Stream.iterate(path, Objects::nonNull, Path::getParent).anyMatch(this::isRoot);
    }

    private boolean isRoot(Path path) {
        return roots.stream().anyMatch(root -> root.matches(path));
    }

    private static PathMatcher matcher(String glob) {
        if (!glob.startsWith("/")) {
            throw Failure.usage("storage-roots must list absolute paths, not \"" + glob + "\"");
        }
        try {
            return FileSystems.getDefault()
                    .getPathMatcher("glob:" + Path.of(glob).normalize());
        } catch (PatternSyntaxException e) {
            throw Failure.usage("storage-roots has the broken pattern \"" + glob + "\": " + e.getDescription());
        }
    }
}
