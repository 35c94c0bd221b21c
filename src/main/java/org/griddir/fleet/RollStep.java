package org.griddir.fleet;

import java.util.Map;
import org.griddir.model.HostSet;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.fleet.MasterTeam;
import org.griddir.spi.fleet.RunningGrid;
import org.griddir.spi.fleet.WorkerGuard;

/** Daemons that restart together, and the checks before and after. */
sealed interface RollStep {
    DueDaemons daemons();

    void prepare(RunningGrid grid);

    void awaitHealthy();

    /** The master is the first daemon of its role. Others of that role only assist it. */
    record OneMaster(DueDaemons daemons, String host, Daemon master, MasterTeam team) implements RollStep {
        @Override
        public void prepare(RunningGrid grid) {
            grid.askStatus(team.members());
            // To start a daemon that is stopped can only help.
            if (grid.mayRun(host, master)) {
                team.prepareRestart(host);
            }
        }

        @Override
        public void awaitHealthy() {
            if (daemons.on(host).contains(master)) {
                team.awaitHealthy(host);
            }
        }
    }

    record Workers(DueDaemons daemons, Map<Daemon, WorkerGuard> guards) implements RollStep {
        @Override
        public void prepare(RunningGrid grid) {
            guards.forEach((worker, guard) -> {
                HostSet stopping = grid.running(worker, daemons.hostsWith(worker));
                if (!stopping.isEmpty()) {
                    guard.prepareRestart(stopping);
                }
            });
        }

        @Override
        public void awaitHealthy() {
            guards.forEach((worker, guard) -> {
                HostSet restarted = daemons.hostsWith(worker);
                if (!restarted.isEmpty()) {
                    guard.awaitHealthy(restarted);
                }
            });
        }
    }
}
