package org.griddir.hadoop;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The ways in which a running daemon takes a change. */
public enum Refresh {
    HOST_LISTS(
            "host lists",
            "-refreshNodes",
            "(dfs|mapred)\\.hosts(\\.exclude)?|mapreduce\\.jobtracker\\.hosts\\..*|yarn\\.resourcemanager\\.nodes\\.(in|ex)clude-path|.*\\.(in|ex)clude",
            Daemon.NAME_NODE,
            Daemon.JOB_TRACKER,
            Daemon.RESOURCE_MANAGER),
    QUEUES(
            "queues",
            "-refreshQueues",
            "(mapred\\.queue|mapred\\.capacity-scheduler|yarn\\.scheduler\\.capacity)\\..*|(capacity-scheduler|fair-scheduler|mapred-queue-acls)\\.xml",
            Daemon.JOB_TRACKER,
            Daemon.RESOURCE_MANAGER),
    SERVICE_ACLS(
            "service ACLs",
            "-refreshServiceAcl",
            "hadoop-policy\\.xml",
            Daemon.NAME_NODE,
            Daemon.JOB_TRACKER,
            Daemon.RESOURCE_MANAGER),
    ADMIN_ACLS("admin ACLs", "-refreshAdminAcls", "yarn\\.admin\\.acl", Daemon.RESOURCE_MANAGER),
    PROXY_USERS(
            "proxy users",
            "-refreshSuperUserGroupsConfiguration",
            "(hadoop|yarn\\.resourcemanager)\\.proxyuser\\..*",
            Daemon.NAME_NODE,
            Daemon.JOB_TRACKER,
            Daemon.RESOURCE_MANAGER,
            Daemon.HISTORY_SERVER),
    /** Each daemon lists the keys that it takes this way, and {@link Reconfigurable} has those of one release. */
    RECONFIGURATION("settings", "-reconfig", "");

    /** Service ACLs count only where this key is true, which takes a restart. */
    public static final String AUTHORIZATION = "hadoop.security.authorization";

    private final String subject;
    private final String flag;
    private final Pattern names;
    private final List<Daemon> daemons;

    Refresh(String subject, String flag, String names, Daemon... daemons) {
        this.subject = subject;
        this.flag = flag;
        this.names = Pattern.compile(names);
        this.daemons = List.of(daemons);
    }

    /** The refresh that covers a whole file, or one key in it. For a whole file, the key is empty. */
    public static Optional<Refresh> of(Daemon daemon, String file, String key) {
        String current = Keys.spell(key, HadoopVersion.THREE);
        return Stream.of(values())
                .filter(refresh -> refresh.daemons.contains(daemon))
                .filter(refresh -> refresh.names.matcher(file).matches()
                        || refresh.names.matcher(current).matches())
                .findFirst();
    }

    /** The daemon's admin tool, with this refresh's flag. */
    public Launch command(Daemon daemon, HadoopVersion version) {
        Launch launch = Launch.tool(daemon.service(), version, toolOf(daemon), flag);
        // Otherwise a NodeManager that is excluded loses its containers at once.
        return this == HOST_LISTS && daemon == Daemon.RESOURCE_MANAGER && version == HadoopVersion.THREE
                ? launch.with("-g", "-server")
                : launch;
    }

    /** What it renews, for people. */
    public String subject() {
        return subject;
    }

    private static String toolOf(Daemon daemon) {
        return switch (daemon.service()) {
            case HDFS -> "dfsadmin";
            case YARN -> "rmadmin";
            case MAPRED -> daemon == Daemon.HISTORY_SERVER ? "hsadmin" : "mradmin";
        };
    }
}
