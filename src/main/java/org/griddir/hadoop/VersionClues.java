package org.griddir.hadoop;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.griddir.model.HadoopVersion;

/**
 * What a conf dir shows of the Hadoop that it was written for.
 *
 * @param properties by their keys as they were written
 * @param files the names in the conf dir
 * @param envScript the text of its hadoop-env.sh
 */
public record VersionClues(Map<String, String> properties, Set<String> files, String envScript) {
    /** The version as which to read files of an unknown one, because it takes every spelling of a key. */
    public static final HadoopVersion IF_UNKNOWN = HadoopVersion.THREE;

    /** The files in which the versions list their workers, the latest first. */
    public static final List<String> WORKER_LISTS = List.of("workers", "slaves");

    private static final Pattern LATER_THAN_ONE =
            Pattern.compile("yarn\\..*|dfs\\.nameservices|dfs\\.ha\\..*|fs\\.viewfs\\..*|mapreduce\\.framework\\.name");
    private static final Pattern PORT_OF_TWO = Pattern.compile(":50(010|020|070|075|090|470|475)\\b");
    private static final Pattern PORT_OF_THREE = Pattern.compile(":98(6[4-9]|7[01])\\b");
    private static final Pattern VARIABLE_OF_THREE = Pattern.compile("\\b(HDFS_\\w+_(OPTS|USER)|HADOOP_OS_TYPE)=");

    public HadoopVersion likeliest() {
        if (files.contains(HadoopVersion.THREE.workersFile())) {
            return HadoopVersion.THREE;
        }
        if (looksLikeOne()) {
            return HadoopVersion.ONE;
        }
        if (VARIABLE_OF_THREE.matcher(envScript).find()) {
            return HadoopVersion.THREE;
        }
        boolean isTwo = files.contains(HadoopVersion.TWO.workersFile())
                || votes(HadoopVersion.TWO, HadoopVersion.THREE, PORT_OF_TWO)
                        > votes(HadoopVersion.THREE, HadoopVersion.TWO, PORT_OF_THREE);
        return isTwo ? HadoopVersion.TWO : HadoopVersion.THREE;
    }

    // Later versions still read the old spellings, so those count only where nothing later shows.
    private boolean looksLikeOne() {
        boolean newFileSystemKey = properties.containsKey("fs.defaultFS") && !properties.containsKey("fs.default.name");
        if (newFileSystemKey || properties.keySet().stream().anyMatch(LATER_THAN_ONE.asMatchPredicate())) {
            return false;
        }
        long old = countRespeltBy(HadoopVersion.THREE);
        long recent = countRespeltBy(HadoopVersion.ONE);
        if (properties.containsKey("mapred.job.tracker")) {
            return old >= recent;
        }
        return old > 0 && recent == 0 && !files.contains("yarn-site.xml") && !files.contains("yarn-env.sh");
    }

    private long countRespeltBy(HadoopVersion version) {
        return properties.keySet().stream()
                .filter(key -> !Keys.spell(key, version).equals(key))
                .count();
    }

    /** How many properties have a key or a port that the version has and the other lacks. */
    private int votes(HadoopVersion version, HadoopVersion other, Pattern usualPorts) {
        int votes = 0;
        for (Map.Entry<String, String> property : properties.entrySet()) {
            String key = property.getKey();
            boolean ownKey =
                    Keys.known(version).contains(key) && !Keys.known(other).contains(Keys.spell(key, other));
            if (ownKey || usualPorts.matcher(property.getValue()).find()) {
                votes++;
            }
        }
        return votes;
    }
}
