package org.griddir.hadoop;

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
        boolean two = files.contains(HadoopVersion.TWO.workersFile())
                || votes(HadoopVersion.TWO, HadoopVersion.THREE, PORT_OF_TWO)
                        > votes(HadoopVersion.THREE, HadoopVersion.TWO, PORT_OF_THREE);
        return two ? HadoopVersion.TWO : HadoopVersion.THREE;
    }

    // Later versions still read the old spellings, so those count only where nothing later shows.
    private boolean looksLikeOne() {
        boolean newFileSystemKey = properties.containsKey("fs.defaultFS") && !properties.containsKey("fs.default.name");
        if (newFileSystemKey || properties.keySet().stream().anyMatch(LATER_THAN_ONE.asMatchPredicate())) {
            return false;
        }
        long old = countRespeltBy(HadoopVersion.THREE);
        long recent = countRespeltBy(HadoopVersion.ONE);
        return properties.containsKey("mapred.job.tracker")
                ? old >= recent
                : old > 0 && recent == 0 && !files.contains("yarn-site.xml") && !files.contains("yarn-env.sh");
    }

    private long countRespeltBy(HadoopVersion version) {
        return properties.keySet().stream()
                .filter(key -> !Keys.spell(key, version).equals(key))
                .count();
    }

    private long votes(HadoopVersion version, HadoopVersion rival, Pattern usualPorts) {
        return properties.entrySet().stream()
                .filter(property -> usualPorts.matcher(property.getValue()).find()
                        || (Keys.known(version).contains(property.getKey())
                                && !Keys.known(rival).contains(Keys.spell(property.getKey(), rival))))
                .count();
    }
}
