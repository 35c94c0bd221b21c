package org.griddir.hadoop;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.griddir.model.Role;

/** The processes of a grid, in the order in which a host starts them. */
public enum Daemon {
    JOURNAL_NODE(Role.JOURNAL_NODE, "journalnode", Service.HDFS),
    NAME_NODE(Role.NAME_NODE, "namenode", Service.HDFS),
    /** Runs beside a NameNode only where failover is automatic. */
    FAILOVER_CONTROLLER(Role.NAME_NODE, "zkfc", Service.HDFS),
    DATA_NODE(Role.DATA_NODE, "datanode", Service.HDFS),
    SECONDARY_NAME_NODE(Role.SECONDARY_NAME_NODE, "secondarynamenode", Service.HDFS),
    JOB_TRACKER(Role.JOB_TRACKER, "jobtracker", Service.MAPRED),
    TASK_TRACKER(Role.TASK_TRACKER, "tasktracker", Service.MAPRED),
    RESOURCE_MANAGER(Role.RESOURCE_MANAGER, "resourcemanager", Service.YARN),
    NODE_MANAGER(Role.NODE_MANAGER, "nodemanager", Service.YARN),
    HISTORY_SERVER(Role.HISTORY_SERVER, "historyserver", Service.MAPRED);

    /** A part of Hadoop. Its label is both the usual Unix user of its daemons and the name of its launcher. */
    public enum Service {
        HDFS,
        MAPRED,
        YARN;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Role role;
    private final String label;
    private final Service service;

    Daemon(Role role, String label, Service service) {
        this.role = role;
        this.label = label;
        this.service = service;
    }

    public static Optional<Daemon> named(String label) {
        return Stream.of(values())
                .filter(daemon -> daemon.label.equalsIgnoreCase(label))
                .findFirst();
    }

    public Role role() {
        return role;
    }

    /** The name that Hadoop's scripts and griddir's commands know it by. */
    public String label() {
        return label;
    }

    public Service service() {
        return service;
    }
}
