package org.griddir.resolve;

import java.util.List;
import java.util.Optional;
import org.griddir.hadoop.HadoopVersion;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.Role;
import org.griddir.model.Setting;

/**
 * The host or client that is being resolved. A client has no name and no groups.
 *
 * @param groups by rising priority
 */
record Subject(Masters masters, Optional<String> host, List<Group> groups, String confDir) {
    static final String HOSTNAME = "${griddir.hostname}";
    static final String CONF_DIR = "${griddir.conf.dir}";
    private static final String GRID = "${griddir.grid}";

    static Subject client(Masters masters) {
        return new Subject(masters, Optional.empty(), List.of(), CONF_DIR);
    }

    Grid grid() {
        return masters.grid();
    }

    HadoopVersion version() {
        return masters.version();
    }

    boolean isClient() {
        return host.isEmpty();
    }

    boolean is(String name) {
        return host.filter(name::equals).isPresent();
    }

    boolean has(Role role) {
        return version().has(role) && groups.stream().anyMatch(group -> group.has(role));
    }

    String fillIn(String value) {
        return value.replace(HOSTNAME, host.orElse(HOSTNAME))
                .replace(GRID, grid().name())
                .replace(CONF_DIR, confDir);
    }

    Setting fillIn(Setting setting) {
        return setting.withValue(fillIn(setting.value()));
    }
}
