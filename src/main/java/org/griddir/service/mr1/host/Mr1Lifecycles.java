package org.griddir.service.mr1.host;

import java.time.Duration;
import java.util.Optional;
import org.griddir.hadoop.Address;
import org.griddir.os.ProgramResult;
import org.griddir.service.hadoop.HadoopLauncher;
import org.griddir.service.hadoop.host.HadoopLifecycle;
import org.griddir.service.hdfs.host.HdfsLifecycles;
import org.griddir.service.mr1.Mr1Daemons;
import org.griddir.spi.daemon.Refresh;
import org.griddir.spi.host.Lifecycle;
import org.griddir.spi.host.Lifecycles;
import org.griddir.spi.host.LocalDaemon;
import org.griddir.spi.host.TcpProbe;

/** Each daemon of MapReduce opens its ports only after the master that it depends on has answered. */
public final class Mr1Lifecycles implements Lifecycles {
    @Override
    public Lifecycle of(LocalDaemon local) {
        return local.daemon() == Mr1Daemons.JOB_TRACKER
                ? new JobTrackerLifecycle(local)
                : new TaskTrackerLifecycle(local);
    }

    private static final class JobTrackerLifecycle extends HadoopLifecycle {
        JobTrackerLifecycle(LocalDaemon local) {
            super(local, HadoopLauncher.MAPRED);
        }

        @Override
        public Optional<String> waitingFor(Duration idleTime) {
            boolean waits = isAtLeast(idleTime, WAITING_FOR_MASTER) && HdfsLifecycles.isHdfsDown(local);
            return waits ? Optional.of("HDFS") : Optional.empty();
        }

        @Override
        public ProgramResult refresh(Refresh refresh) {
            return runAsAdmin(tool("mradmin", refresh.flag()));
        }
    }

    private static final class TaskTrackerLifecycle extends HadoopLifecycle {
        TaskTrackerLifecycle(LocalDaemon local) {
            super(local, HadoopLauncher.MAPRED);
        }

        @Override
        public Optional<String> waitingFor(Duration idleTime) {
            Optional<Address> jobTracker = local.configuration().address("mapred.job.tracker", 0);
            boolean waits = isAtLeast(idleTime, WAITING_FOR_MASTER)
                    && jobTracker.isPresent()
                    && !TcpProbe.answers(jobTracker.get());
            return waits ? Optional.of("its JobTracker") : Optional.empty();
        }
    }
}
