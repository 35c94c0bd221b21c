package org.griddir.service.hdfs;

import org.griddir.model.Role;
import org.griddir.service.mr1.Mr1Daemons;
import org.griddir.service.mr1.Mr1Roles;
import org.griddir.service.yarn.YarnDaemons;
import org.griddir.service.yarn.YarnRoles;
import org.griddir.spi.daemon.Daemon;

/**
 * The keys that name a folder in HDFS which an ordinary user could not make. Each is read as a master of the given role
 * reads it, and the folder belongs to the user of the given daemon.
 */
public enum HdfsKey {
    SYSTEM("mapred.system.dir", Mr1Roles.JOB_TRACKER, Mr1Daemons.JOB_TRACKER, Use.REMADE),
    STAGING("mapreduce.jobtracker.staging.root.dir", Mr1Roles.JOB_TRACKER, Mr1Daemons.JOB_TRACKER, Use.SHARED),
    YARN_STAGING(
            "yarn.app.mapreduce.am.staging-dir", YarnRoles.RESOURCE_MANAGER, YarnDaemons.HISTORY_SERVER, Use.SHARED),
    HISTORY_INBOX(
            "mapreduce.jobhistory.intermediate-done-dir",
            YarnRoles.RESOURCE_MANAGER,
            YarnDaemons.HISTORY_SERVER,
            Use.SHARED),
    HISTORY("mapreduce.jobhistory.done-dir", YarnRoles.HISTORY_SERVER, YarnDaemons.HISTORY_SERVER, Use.OWN),
    LOGS("yarn.nodemanager.remote-app-log-dir", YarnRoles.RESOURCE_MANAGER, YarnDaemons.NODE_MANAGER, Use.SHARED);

    public enum Use {
        /** Only its owner writes there. */
        OWN,
        /** Its owner deletes it and makes it again at each start, and so needs the folder above too. */
        REMADE,
        /** Every user writes there. */
        SHARED
    }

    private final String key;
    private final Role role;
    private final Daemon owner;
    private final Use use;

    HdfsKey(String key, Role role, Daemon owner, Use use) {
        this.key = key;
        this.role = role;
        this.owner = owner;
        this.use = use;
    }

    public String key() {
        return key;
    }

    public Role role() {
        return role;
    }

    public Daemon owner() {
        return owner;
    }

    public Use use() {
        return use;
    }
}
