package org.griddir.spi.daemon;

import java.util.List;
import java.util.Optional;

/**
 * The setuid program through which a worker runs tasks as their own users. Its file may come from a host's local dir alone.
 *
 * @param classKey the key that turns it on, when its value ends in {@code className}
 * @param agreedKeys those that its file must repeat, if it has them
 * @param pathKey may give the program's path
 * @param logDirKey under which its file may repeat the log dir
 */
public record SetuidExecutor(
        String program,
        String configFile,
        String classKey,
        String className,
        String groupKey,
        List<String> agreedKeys,
        Optional<String> pathKey,
        Optional<String> logDirKey) {}
