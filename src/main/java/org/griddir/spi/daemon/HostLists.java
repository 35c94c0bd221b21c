package org.griddir.spi.daemon;

import java.util.ArrayList;
import java.util.List;
import org.griddir.config.Configuration;
import org.griddir.model.Role;

/**
 * How a master is told which workers to admit and which to shut out.
 *
 * @param filePrefix starts the names of the two files, unless the keys name others
 */
public record HostLists(Role worker, String includeKey, String excludeKey, String filePrefix) {
    /** The names of the files that the keys point to. */
    public List<String> filesIn(Configuration configuration) {
        List<String> names = new ArrayList<>();
        for (String key : List.of(includeKey, excludeKey)) {
            configuration.text(key).ifPresent(path -> names.add(path.substring(path.lastIndexOf('/') + 1)));
        }
        return names;
    }
}
