package org.griddir.hadoop;

/** The keys that give a daemon its Kerberos identity. */
public record Login(String principalKey, String keytabKey) {
    public static Login of(Daemon daemon) {
        return switch (daemon) {
            case JOURNAL_NODE -> withFile("dfs.journalnode");
            case NAME_NODE, FAILOVER_CONTROLLER -> withFile("dfs.namenode");
            case DATA_NODE -> withFile("dfs.datanode");
            case SECONDARY_NAME_NODE -> withFile("dfs.secondary.namenode");
            case JOB_TRACKER -> withFile("mapreduce.jobtracker");
            case TASK_TRACKER -> withFile("mapreduce.tasktracker");
            case RESOURCE_MANAGER -> plain("yarn.resourcemanager");
            case NODE_MANAGER -> plain("yarn.nodemanager");
            case HISTORY_SERVER -> plain("mapreduce.jobhistory");
        };
    }

    private static Login withFile(String prefix) {
        return new Login(prefix + ".kerberos.principal", prefix + ".keytab.file");
    }

    private static Login plain(String prefix) {
        return new Login(prefix + ".principal", prefix + ".keytab");
    }
}
