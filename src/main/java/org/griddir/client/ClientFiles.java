package org.griddir.client;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.confdir.Contents;
import org.griddir.model.Access;
import org.griddir.model.Bytes;
import org.griddir.model.ConfigFile;
import org.griddir.model.Origin;
import org.griddir.render.ClientEnvScript;
import org.griddir.render.Renderer;
import org.griddir.service.hadoop.DefaultLogging;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.ClientConfig;

/** What a client conf dir holds: the grid's XML, and all else from the user's own conf dir or from griddir. */
public final class ClientFiles {
    private ClientFiles() {}

    /** The contents of a client conf dir that is to stand at the given place. */
    public static Contents of(Settings settings, ClientConfig config, Path place) {
        Optional<OwnConfDir> own = OwnConfDir.find(settings, config.version()).filter(dir -> !dir.is(place));
        Map<String, Path> links = own.map(OwnConfDir::borrowed).orElse(Map.of());
        Origin origin = new Origin.Rule("written for a client", config.grid().place());
        List<ConfigFile> files = new ArrayList<>(Renderer.render(config));
        files.add(OwnConfDir.marker(own, origin));
        files.add(ClientEnvScript.of(
                config.grid(),
                own.map(OwnConfDir::path),
                settings.bootstrapDir().map(dir -> dir.resolve("hadoop-hook.sh"))));
        if (!links.containsKey(DefaultLogging.FILE)) {
            files.add(new ConfigFile(DefaultLogging.FILE, Bytes.of(DefaultLogging.TEXT), Access.READABLE, origin));
        }
        return new Contents(files, links);
    }
}
