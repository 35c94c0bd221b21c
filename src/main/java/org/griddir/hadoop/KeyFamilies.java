package org.griddir.hadoop;

import java.util.Set;
import java.util.regex.Pattern;
import org.griddir.model.HadoopVersion;

/** The keys that Hadoop puts together at run time, around the name of a queue, a user, a nameservice or the like. */
public final class KeyFamilies {
    private static final Pattern HADOOPS_OWN =
            Pattern.compile("(dfs|fs|ha|hadoop|io|ipc|mapred|mapreduce|net|security|ssl|yarn)\\..*");

    /** Keys that may end in a nameservice and a NameNode's id, or in a ResourceManager's id. */
    private static final Pattern TAKES_IDS = Pattern.compile(
            "dfs\\.(namenode|secondary|journalnode|ha|client\\.failover)\\..*|dfs\\.hosts(\\.exclude)?|ha\\..*"
                    + "|yarn\\.resourcemanager\\.(.*address|hostname|bind-host)");

    private static final Pattern OPEN = Pattern.compile(String.join(
            "|",
            "(.*\\.)?proxyuser\\..*\\.(hosts|groups|users)",
            "fs\\.(?!default|trash|checkpoint|permissions)[\\w-]+\\..+",
            "ipc\\.(\\d+|server)\\..+",
            "security\\..*\\.(acl|hosts)(\\.blocked)?",
            "ssl\\.(server|client)\\..+",
            ".*(\\.|-)authentication\\..+",
            ".*\\.principal\\.pattern",
            ".*[.-]env\\.[A-Za-z_]\\w*",
            "hadoop\\.(kms|registry|http\\.header|http\\.cross-origin|rpc\\.socket\\.factory|security\\.(group\\.mapping|crypto|kms))\\..+",
            "dfs\\.(federation|datanode\\.du\\.reserved|adls)\\..+",
            "mapred\\.(capacity-scheduler|fairscheduler)\\..+",
            "mapred\\.queue\\..+\\.(acl-submit-job|acl-administer-jobs|state)",
            "(mapreduce\\.(map|reduce)|yarn\\.app\\.mapreduce\\.am)\\.resource\\..+",
            "mapreduce\\.outputcommitter\\.factory\\.scheme\\..+",
            "yarn\\.(resource-types|timeline-service|service|router|federation|node-labels)\\b.*",
            "yarn\\.nodemanager\\.(aux-services|resource-type|resource-plugins|health-checker|runtime|numa-awareness)\\..+",
            "yarn\\.log-aggregation\\..+",
            "yarn\\.resourcemanager\\.monitor\\.capacity\\..+",
            "yarn\\.scheduler\\.capacity\\.(root|user|multi-node-sorting|ordering-policy|preemption)\\..+"));

    /** Later versions still name these, for old programs' sake, but only a JobTracker or TaskTracker heeded them. */
    private static final Pattern OF_TRACKERS = Pattern.compile(
            "mapred(uce)?\\.(jobtracker|tasktracker|job\\.tracker|task\\.tracker|capacity-scheduler|fairscheduler)\\b(?!\\.(staging|system)).*"
                    + "|mapred\\.queue\\..*");

    private KeyFamilies() {}

    /** Whether the key starts like Hadoop's own, as opposed to a site's or another program's. */
    public static boolean isInHadoopsNamespace(String key) {
        return HADOOPS_OWN.matcher(key).matches();
    }

    /** Whether the version may read a key that is spelt its way. */
    public static boolean isRead(String key, HadoopVersion version) {
        return Keys.known(version).contains(base(key, version))
                || OPEN.matcher(key).matches();
    }

    public static boolean isForTrackersOnly(String key) {
        return OF_TRACKERS.matcher(key).matches();
    }

    /** The key without the ids at its end. */
    public static String base(String key, HadoopVersion version) {
        Set<String> known = Keys.known(version);
        if (known.contains(key)) {
            return key;
        }
        for (int dot = key.lastIndexOf('.'); dot > 0; dot = key.lastIndexOf('.', dot - 1)) {
            String start = key.substring(0, dot);
            if (known.contains(start) && TAKES_IDS.matcher(start).matches()) {
                return start;
            }
        }
        return key;
    }
}
