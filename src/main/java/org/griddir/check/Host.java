package org.griddir.check;

import java.util.Optional;
import org.griddir.model.ConfigFile;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Role;
import org.griddir.spi.daemon.HostConfig;

/**
 * One host, standing for all that get the same.
 *
 * @param masters the grid with only its masters' groups, which is quick to search
 * @param count how many hosts it stands for
 */
record Host(HostConfig config, Conf conf, Grid masters, int count) {
    static Host of(HostConfig config, Grid masters, int count) {
        Group home = config.groups().stream()
                .filter(group -> !group.roles().isEmpty())
                .findFirst()
                .orElse(config.groups().get(0));
        return new Host(config, Conf.of(config.configuration(), home.place()), masters, count);
    }

    HadoopVersion version() {
        return config.version();
    }

    boolean has(Role role) {
        return groupWith(role).isPresent();
    }

    Optional<Group> groupWith(Role role) {
        return config.groups().stream()
                .filter(group -> group.has(role) && version().has(role))
                .findFirst();
    }

    Optional<ConfigFile> file(String name) {
        return config.files().stream().filter(file -> file.name().equals(name)).findFirst();
    }
}
