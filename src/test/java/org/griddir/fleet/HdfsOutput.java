package org.griddir.fleet;

import java.util.ArrayList;
import java.util.List;

/** The text of Hadoop 3's {@code dfsadmin -report} and {@code fsck}, for an HDFS in a given state. */
final class HdfsOutput {
    boolean safeMode;
    int underReplicated;
    int lastCopies;
    int missingBlocks;
    int lowGroups;
    int missingGroups;
    int misplaced;
    boolean corrupt;
    final List<String> policies = new ArrayList<>();
    private final List<String> live = new ArrayList<>();
    private final List<String> dead = new ArrayList<>();

    HdfsOutput live(String host, String rack) {
        live.add(node(host, rack, "Normal", "09:30:00"));
        return this;
    }

    HdfsOutput leaving(String host, String adminState) {
        live.add(node(host, "", adminState, "09:30:00"));
        return this;
    }

    /** Stopped two minutes ago, which the NameNode has not yet noticed. */
    HdfsOutput late(String host) {
        live.add(node(host, "", "Normal", "09:28:00"));
        return this;
    }

    HdfsOutput dead(String host, String adminState) {
        dead.add(node(host, "", adminState, "08:00:00"));
        return this;
    }

    String report() {
        return (safeMode ? "Safe mode is ON\n" : "")
                + """
                Configured Capacity: 811597209600 (755.86 GB)
                Replicated Blocks:
                \tUnder replicated blocks: %d
                \tBlocks with corrupt replicas: 0
                \tMissing blocks: %d
                \tMissing blocks (with replication factor 1): 0
                \tLow redundancy blocks with highest priority to recover: %d
                \tPending deletion blocks: 0
                Erasure Coded Block Groups:\s
                \tLow redundancy block groups: %d
                \tBlock groups with corrupt internal blocks: 0
                \tMissing block groups: %d
                \tLow redundancy blocks with highest priority to recover: 0
                \tPending deletion blocks: 0

                -------------------------------------------------
                """.formatted(underReplicated, missingBlocks, lastCopies, lowGroups, missingGroups)
                + section("Live", live)
                + section("Dead", dead);
    }

    String fsck() {
        StringBuilder text = new StringBuilder("FSCK started by hdfs (auth:SIMPLE) from /127.0.0.1 for path /\n");
        for (String policy : policies) {
            text.append("/cold/file 19 bytes, erasure-coded: policy=" + policy + ", 1 block(s):  OK\n");
        }
        return text + """
                Replicated Blocks:
                 Total blocks (validated):\t1 (avg. block size 19 B)
                 Mis-replicated blocks:\t\t%d (0.0 %%)

                Erasure Coded Block Groups:
                 Total block groups (validated):\t%d
                 Unsatisfactory placement block groups:\t0
                FSCK ended at Tue Mar 03 09:30:00 UTC 2026 in 4 milliseconds


                The filesystem under path '/' is %s
                """.formatted(misplaced, policies.size(), corrupt ? "CORRUPT" : "HEALTHY");
    }

    private static String section(String title, List<String> nodes) {
        return nodes.isEmpty() ? "" : title + " datanodes (" + nodes.size() + "):\n\n" + String.join("", nodes);
    }

    private static String node(String host, String rack, String adminState, String time) {
        return """
                Name: %s:9866
                Hostname: %s
                %sDecommission Status : %s
                Last contact: Tue Mar 03 %s UTC 2026

                """.formatted(host, host, rack.isEmpty() ? "" : "Rack: " + rack + "\n", adminState, time);
    }
}
