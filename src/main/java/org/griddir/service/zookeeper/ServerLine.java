package org.griddir.service.zookeeper;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.hadoop.Address;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.Setting;

/**
 * One {@code server.ID=HOST:PORT:PORT} of zoo.cfg.
 * Observers are not supported: they would count towards the quorum.
 */
record ServerLine(int id, String address) {
    static final String PREFIX = "server.";

    private static final Pattern KEY = Pattern.compile("server\\.(0|[1-9]\\d{0,8})");
    private static final Pattern ADDRESS =
            Pattern.compile("(?:\\[([^]]+)]|([^:\\s]+)):(\\d{1,5}):(\\d{1,5})(?::participant)?");
    static final int HIGHEST_PORT = 65_535;
    private static final int QUORUM_PORT = 2888;
    private static final int ELECTION_PORT = 3888;

    static ServerLine withUsualPorts(int id, String host) {
        return new ServerLine(id, Address.of(host, QUORUM_PORT) + ":" + ELECTION_PORT);
    }

    /** The {@code server.} properties of zoo.cfg that the grid and its ZooKeeper groups declare, the grid's first. */
    static List<Setting> settingsIn(Grid grid) {
        List<Setting> settings = new ArrayList<>(grid.declarations().properties());
        for (Group group : grid.groupsWith(ZooKeeper.ROLE)) {
            settings.addAll(group.declarations().properties());
        }
        return settings.stream().filter(ServerLine::isOne).toList();
    }

    static boolean isOne(Setting setting) {
        return setting.file().equals(Optional.of(ZooKeeper.CONFIG))
                && setting.key().startsWith(PREFIX);
    }

    /** Empty if the key or the value is malformed. */
    static Optional<ServerLine> parse(Setting setting) {
        Matcher key = KEY.matcher(setting.key());
        String address = setting.value().strip();
        Matcher parts = ADDRESS.matcher(address);
        if (!key.matches()
                || !parts.matches()
                || !isPort(parts.group(3))
                || !isPort(parts.group(4))
                || parts.group(3).equals(parts.group(4))) {
            return Optional.empty();
        }
        return Optional.of(new ServerLine(Integer.parseInt(key.group(1)), address));
    }

    private static boolean isPort(String digits) {
        return Integer.parseInt(digits) > 0 && Integer.parseInt(digits) <= HIGHEST_PORT;
    }

    String host() {
        return ADDRESS.matcher(address).replaceFirst("$1$2").toLowerCase(Locale.ROOT);
    }

    /** As {@code FILE:key}. */
    String name() {
        return ZooKeeper.CONFIG + ":" + PREFIX + id;
    }
}
