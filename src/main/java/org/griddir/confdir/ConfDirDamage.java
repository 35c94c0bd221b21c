package org.griddir.confdir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.griddir.model.ConfigFile;
import org.griddir.model.Failure;

/** Finds what was deleted or changed in a conf dir since griddir wrote it. */
public final class ConfDirDamage {
    private ConfDirDamage() {}

    /** One sentence, or empty if the conf dir is intact. */
    public static Optional<String> find(ConfDir confDir, ConfDirContents expected) {
        String subject = "the conf dir " + confDir.path();
        try {
            if (Files.notExists(confDir.path())) {
                return Optional.of(subject + " is missing");
            }
            Optional<Instant> written = confDir.switchedAt();
            if (written.isEmpty()) {
                return Optional.of(subject + " is not as griddir wrote it: it has no current generation");
            }
            List<String> damage = new ArrayList<>();
            for (String name : expected.names()) {
                if (!Files.exists(confDir.path().resolve(name))) {
                    damage.add(name + " is missing");
                } else if (!confDir.isLinked(name)) {
                    damage.add(name + " was replaced");
                }
            }
            for (ConfigFile file : expected.files()) {
                if (confDir.isLinked(file.name())
                        && wasEdited(confDir.path().resolve(file.name()), file, written.get())) {
                    damage.add(file.name() + " was edited");
                }
            }
            if (damage.isEmpty()) {
                return Optional.empty();
            }
            return Optional.of(subject + " is damaged: " + String.join(", ", damage));
        } catch (IOException e) {
            return Optional.of(Failure.cannot("read " + subject, e).getMessage());
        }
    }

    // A file that nobody touched may differ too: the local dir, the hardware or griddir itself may have changed since.
    private static boolean wasEdited(Path path, ConfigFile expected, Instant written) throws IOException {
        if (!Files.exists(path)) {
            return false;
        }
        byte[] wanted = expected.content().toArray();
        if (Files.size(path) == 0) {
            return wanted.length > 0
                    && (expected.name().endsWith(".xml")
                            || UnixAttributes.changeTime(path).isAfter(written));
        }
        return UnixAttributes.changeTime(path).isAfter(written) && !Arrays.equals(Files.readAllBytes(path), wanted);
    }
}
