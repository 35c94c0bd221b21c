package org.griddir.service.zookeeper;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.model.ConfigFile;
import org.griddir.model.Grid;
import org.griddir.model.HostSet;
import org.griddir.model.Place;
import org.griddir.model.Problem;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.model.Setting;
import org.griddir.spi.check.CheckedHost;
import org.griddir.spi.check.Checks;
import org.griddir.spi.check.GridDeclarations;
import org.griddir.spi.check.QuorumRule;
import org.griddir.spi.daemon.HostConfig;

/** The rules for ZooKeeper. Those for its storage and its port follow from the daemon's data. */
final class ZooKeeperChecks implements Checks {

    @Override
    public void checkDeclarations(GridDeclarations declarations, Problems problems) {
        Grid grid = declarations.grid();
        HostSet members = grid.hostsWith(ZooKeeper.ROLE);
        if (members.isEmpty()) {
            return;
        }
        QuorumRule.check(grid, ZooKeeper.ROLE, "automatic failover", problems);
        errorsInLines(grid).forEach(problems::add);
        for (Setting setting : ServerLine.settingsIn(grid)) {
            Optional<ServerLine> line = ServerLine.parse(setting);
            if (line.isPresent() && !members.contains(line.get().host())) {
                problems.warning(
                        "zookeeper",
                        setting.origin().place(),
                        line.get().name() + " is left out, because "
                                + line.get().host() + " is in no " + ZooKeeper.ROLE.objectClass()
                                + " group. Remove it, or name the host as its group does.");
            }
        }
    }

    @Override
    public void checkHost(CheckedHost host, Problems problems) {
        Optional<ConfigFile> wholeFile = host.config().file(ZooKeeper.CONFIG);
        if (host.has(ZooKeeper.ROLE) && wholeFile.isPresent()) {
            problems.error(
                    "zookeeper",
                    wholeFile.get().origin().place(),
                    "griddir writes a ZooKeeper's zoo.cfg, and would override the dataDir and servers in this one."
                            + " Write each of its keys as hadoopProperty: zoo.cfg:KEY=VALUE.");
        }
    }

    @Override
    public List<Role> mastersNeededBy(HostConfig host) {
        return host.roles().stream().anyMatch(Role::isMaster) ? List.of(ZooKeeper.ROLE) : List.of();
    }

    /** Lines that are malformed, or that contradict one another. */
    static List<Problem> errorsInLines(Grid grid) {
        Problems problems = new Problems();
        List<ServerLine> earlier = new ArrayList<>();
        for (Setting setting : ServerLine.settingsIn(grid)) {
            Place place = setting.origin().place();
            Optional<ServerLine> parsed = ServerLine.parse(setting);
            if (parsed.isEmpty()) {
                problems.error(
                        "zookeeper",
                        place,
                        "zoo.cfg:" + setting.key() + " must have the form server.ID=HOST:2888:3888.");
                continue;
            }
            ServerLine line = parsed.get();
            for (ServerLine other : earlier) {
                if ((other.id() == line.id()) != other.host().equals(line.host())) {
                    problems.error(
                            "zookeeper",
                            place,
                            line.name() + " is " + line.host() + ", and " + other.name() + " is " + other.host()
                                    + ". Give each host one id of its own.");
                }
            }
            earlier.add(line);
        }
        return problems.list();
    }
}
