package org.griddir.service.yarn;

import org.griddir.model.HadoopVersion;
import org.griddir.model.Role;

/** The object classes of YARN. */
public final class YarnRoles {
    public static final Role RESOURCE_MANAGER =
            new Role("ResourceManager", 16, Role.Kind.JOB_MASTER, HadoopVersion.SINCE_TWO);
    public static final Role NODE_MANAGER =
            new Role("NodeManager", 17, Role.Kind.RACK_AWARE_WORKER, HadoopVersion.SINCE_TWO);
    public static final Role HISTORY_SERVER = new Role("HistoryServer", 18, Role.Kind.MASTER, HadoopVersion.SINCE_TWO);

    private YarnRoles() {}
}
