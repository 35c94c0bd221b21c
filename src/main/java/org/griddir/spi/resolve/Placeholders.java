package org.griddir.spi.resolve;

import java.util.Optional;
import org.griddir.model.Setting;

/** The references that griddir itself fills in. A client has no host name, so that one stays as it is. */
public record Placeholders(String grid, Optional<String> host, String confDir) {
    public static final String HOSTNAME = "${griddir.hostname}";
    public static final String CONF_DIR = "${griddir.conf.dir}";
    public static final String GRID = "${griddir.grid}";

    public String fillIn(String value) {
        return value.replace(HOSTNAME, host.orElse(HOSTNAME))
                .replace(GRID, grid)
                .replace(CONF_DIR, confDir);
    }

    public Setting fillIn(Setting setting) {
        return setting.withValue(fillIn(setting.value()));
    }
}
