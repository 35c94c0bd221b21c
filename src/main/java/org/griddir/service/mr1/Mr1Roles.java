package org.griddir.service.mr1;

import java.util.Set;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Role;

/** The object classes of MapReduce on Hadoop 1. */
public final class Mr1Roles {
    public static final Role JOB_TRACKER = new Role("JobTracker", 14, Role.Kind.JOB_MASTER, Set.of(HadoopVersion.ONE));
    public static final Role TASK_TRACKER = new Role("TaskTracker", 15, Role.Kind.WORKER, Set.of(HadoopVersion.ONE));

    private Mr1Roles() {}
}
