package org.griddir.doctor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.model.ConfigFile;
import org.griddir.model.Failure;
import org.griddir.os.AtomicFile;
import org.griddir.render.Renderer;
import org.griddir.render.RunLayout;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.HostConfig;

/** A temporary folder with a host's env scripts, so that they can be tried before the conf dir has them. */
final class ScratchConfDir implements AutoCloseable {
    private final Path folder;
    private final List<Path> files = new ArrayList<>();

    ScratchConfDir(Settings settings, HostConfig config) {
        try {
            folder = Files.createTempDirectory("griddir-doctor");
            Files.setAttribute(folder, "unix:mode", 0755);
            for (ConfigFile file : Renderer.render(config, new RunLayout(settings.stateDir(), Optional.empty()))) {
                if (file.name().endsWith(".sh")) {
                    files.add(folder.resolve(file.name()));
                    new AtomicFile(folder.resolve(file.name()), file.access())
                            .write(file.content().toArray());
                }
            }
        } catch (IOException e) {
            throw Failure.cannot("write a temporary folder", e);
        }
    }

    Path path() {
        return folder;
    }

    @Override
    public void close() {
        try {
            for (Path file : files) {
                Files.delete(file);
            }
            Files.delete(folder);
        } catch (IOException e) {
            throw Failure.cannot("remove " + folder, e);
        }
    }
}
