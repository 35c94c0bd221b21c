package org.griddir.hadoop;

import java.util.Map;
import java.util.regex.Pattern;
import org.griddir.model.Role;

/** Who besides its own host should know a key. The patterns match keys as Hadoop 3 spells them. */
public final class Audience {
    private static final String JOB_DEFAULTS = "mapreduce\\.job\\.(reduces|reduce\\.slowstart\\.completedmaps)";

    private static final Map<Role, Pattern> PUBLISHED = Map.of(
            Role.NAME_NODE,
            anyOf(
                    "fs\\.defaultFS",
                    "dfs\\.(internal\\.)?nameservices",
                    "dfs\\.ha\\.(namenodes\\..+|automatic-failover\\.enabled.*)",
                    "dfs\\.namenode\\.(rpc|servicerpc|lifeline\\.rpc|https?)-address(\\..+)?",
                    "dfs\\.client\\.failover\\.proxy\\.provider\\..+",
                    "ha\\.zookeeper\\.quorum"),
            Role.SECONDARY_NAME_NODE,
            anyOf("dfs\\.namenode\\.secondary\\.https?-address(\\..+)?"),
            Role.JOB_TRACKER,
            anyOf(
                    "mapreduce\\.jobtracker\\.(address|http\\.address|system\\.dir)",
                    "mapred\\.(job\\.tracker\\.http\\.address|queue\\.names)",
                    JOB_DEFAULTS),
            Role.RESOURCE_MANAGER,
            anyOf(
                    "yarn\\.resourcemanager\\.hostname(\\..+)?",
                    "yarn\\.resourcemanager\\.((scheduler|resource-tracker|admin|webapp|webapp\\.https)\\.)?address(\\..+)?",
                    "yarn\\.resourcemanager\\.(cluster-id|ha\\.(enabled|rm-ids|automatic-failover\\.enabled))",
                    JOB_DEFAULTS),
            Role.HISTORY_SERVER,
            anyOf("mapreduce\\.jobhistory\\.((admin|webapp|webapp\\.https)\\.)?address"));

    private static final Pattern HOSTS_ONLY = anyOf(
            "hadoop\\.(tmp|log)\\.dir",
            "dfs\\.(namenode\\.(name|edits|shared\\.edits|checkpoint|checkpoint\\.edits)|datanode\\.data|journalnode\\.edits)\\.dir(\\..+)?",
            "mapreduce\\.cluster\\.(local|temp)\\.dir",
            "yarn\\.nodemanager\\.(local-dirs|log-dirs|recovery\\.dir|linux-container-executor\\.path)",
            "(dfs|mapred)\\.hosts(\\.exclude)?",
            "mapreduce\\.jobtracker\\.hosts\\..*filename",
            "yarn\\.resourcemanager\\.nodes\\.(in|ex)clude-path",
            "net\\.topology\\.(script|table)\\.file\\.name",
            ".*\\.(keytab|keytab\\.file|script\\.path|allocation\\.file|secret\\.file|password\\.file)",
            ".*\\.(leveldb-[a-z-]*store|store\\.leveldb)\\.path");

    private Audience() {}

    /** Whether a master of the role tells other hosts and clients what it sets the key to. */
    public static boolean isPublishedBy(Role role, String key) {
        Pattern published = PUBLISHED.get(role);
        return published != null
                && published.matcher(Keys.spell(key, HadoopVersion.THREE)).matches();
    }

    /** Whether the key names a path on the grid's hosts, and so is kept from clients. */
    public static boolean isForHostsOnly(String key) {
        return HOSTS_ONLY.matcher(Keys.spell(key, HadoopVersion.THREE)).matches();
    }

    /** Whether the file steers a setuid program, and so may come from a host's local dir alone. */
    public static boolean isLocalOnly(String file) {
        return file.equalsIgnoreCase("taskcontroller.cfg") || file.equalsIgnoreCase("container-executor.cfg");
    }

    private static Pattern anyOf(String... patterns) {
        return Pattern.compile(String.join("|", patterns));
    }
}
