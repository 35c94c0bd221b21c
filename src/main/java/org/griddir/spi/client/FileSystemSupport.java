package org.griddir.spi.client;

import java.util.List;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.spi.daemon.ClientConfig;

/** Where a configuration puts paths, and how a client of one grid reaches the files of others. */
public interface FileSystemSupport {
    /** The key that names the file system of paths with no scheme. */
    String defaultKey();

    /** A sentence that tells how to give a grid a file system. */
    String howToAdd();

    /** The files of a conf dir that say where its file systems are. */
    List<String> files();

    /** The URI, with no path, of the file system of paths with no scheme. Empty where that is the local disk. */
    Optional<String> defaultUri(Configuration configuration);

    /** Whether a path with no scheme is the same file in both. */
    boolean haveSameDefault(Configuration one, Configuration other);

    /** Whether the text holds a URI that the two take for different file systems. */
    boolean disagreeOn(String text, Configuration one, Configuration other);

    /** Why a call that runs on one grid cannot use the other's files, if it cannot. */
    Optional<String> whyUnreachable(ClientConfig from, ClientConfig to);

    /** The others are grids that are reachable and have a file system, each once and without the home grid. */
    Routes routes(ClientConfig home, List<ClientConfig> others);
}
