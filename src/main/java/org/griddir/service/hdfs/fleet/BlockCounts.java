package org.griddir.service.hdfs.fleet;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The blocks, or erasure-coded block groups, that a NameNode's report counts as at risk.
 *
 * @param lastCopy those that one more loss would put out of reach; only Hadoop 3 counts them
 */
record BlockCounts(long lowRedundancy, long lastCopy, long missing) {
    static final String UNDER_REPLICATED = "Under replicated blocks";

    static BlockCounts parse(String section) {
        return new BlockCounts(
                count(section, UNDER_REPLICATED + "|Low redundancy block groups"),
                count(section, "Low redundancy blocks with highest priority to recover"),
                count(section, "Missing blocks|Missing block groups"));
    }

    BlockCounts plus(BlockCounts other) {
        return new BlockCounts(lowRedundancy + other.lowRedundancy, lastCopy + other.lastCopy, missing + other.missing);
    }

    private static long count(String section, String labels) {
        Matcher line = Pattern.compile("(?m)^\\s*(?:" + labels + "): (\\d+)").matcher(section);
        return line.find() ? Long.parseLong(line.group(1)) : 0;
    }
}
