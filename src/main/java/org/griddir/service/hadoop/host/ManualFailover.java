package org.griddir.service.hadoop.host;

import java.util.Map;
import java.util.SortedMap;
import org.griddir.hadoop.Address;
import org.griddir.os.ProgramResult;
import org.griddir.spi.daemon.Launch;
import org.griddir.spi.host.LocalDaemon;
import org.griddir.spi.host.TcpProbe;

/**
 * Masters that stand in for each other without ZooKeeper, and so all start as standbys.
 *
 * @param admin the command that asks for and changes their states
 * @param leader the id of the one to make active
 * @param members where each takes such commands, by id
 */
public record ManualFailover(LocalDaemon local, Launch admin, String leader, SortedMap<String, Address> members) {
    public boolean allAnswer() {
        return members.values().stream().allMatch(TcpProbe::answers);
    }

    /** A member that takes no connection is taken to be down; one that does must say that it is not active. */
    public ProgramResult activateUnlessOneIs() {
        AdminTools tools = new AdminTools(local);
        for (Map.Entry<String, Address> member : members.entrySet()) {
            if (TcpProbe.answers(member.getValue())) {
                ProgramResult state = tools.run(admin.with("-getServiceState", member.getKey()));
                if (!state.succeeded() || state.output().lines().anyMatch("active"::equals)) {
                    return state;
                }
            }
        }
        ProgramResult result = tools.run(activation());
        if (result.succeeded()) {
            local.reporter().result(local.daemon(), leader + " is now active");
        }
        return result;
    }

    public String commandToActivate() {
        return admin.script() + " " + String.join(" ", activation().arguments());
    }

    // Without the flag, Hadoop refuses while a partner is down.
    private Launch activation() {
        return admin.with("-transitionToActive", "--forceactive", leader);
    }
}
