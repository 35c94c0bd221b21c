package org.griddir.benchmark;

/** Grids that are each large in one way. */
final class GrowingGrids {
    /** The text that a measured change replaces. */
    static final String OLD = "7777777";

    private static final String TOP = "dn: clusterName=red\nhadoopVersion: 3\nfs.trash.interval: " + OLD + "\n";

    private GrowingGrids() {}

    static String oneGroup(int hosts) {
        return TOP + groupsOf(hosts);
    }

    /** What import makes of hosts that have drifted apart. */
    static String drifted(int hosts) {
        return oneGroup(hosts)
                + repeat(
                        hosts,
                        "\ndn: cn=n%1$d,clusterName=red\nhostname: n%1$d\nyarn.nodemanager.resource.memory-mb: 1%1$05d\n");
    }

    static String groups(int count) {
        return oneGroup(count) + repeat(count, "\ndn: cn=n%1$d,clusterName=red\nhostname: n%1$d\n");
    }

    static String keys(int count) {
        return TOP + repeat(count, "site.key%d: " + OLD + "\n") + groupsOf(9);
    }

    static String files(int count) {
        return oneGroup(9) + repeat(count, "\ndn: cn=f%d.txt,clusterName=red\nhadoopFileContent: " + OLD + "\n");
    }

    static String variableChain(int length) {
        return TOP + repeat(length - 1, "hadoopEnv: V%d=$V%d\n") + "hadoopEnv: V" + length + "=" + OLD + "\n"
                + groupsOf(9);
    }

    /** In runs of ten, since Hadoop fills in no more than twenty references. */
    static String keyChain(int length) {
        return TOP + repeat(length, "site.k%d: ${site.k%d}\n").replaceAll("\\$\\{site\\.k\\d*1}", OLD) + groupsOf(9);
    }

    static String longValue(int letters) {
        return TOP + "site.list: " + (OLD + ",").repeat(letters / (OLD.length() + 1)) + "\n" + groupsOf(9);
    }

    /** The format gets each number from 1 to the count, and the one after it. */
    private static String repeat(int count, String format) {
        StringBuilder text = new StringBuilder();
        for (int number = 1; number <= count; number++) {
            text.append(format.formatted(number, number + 1));
        }
        return text.toString();
    }

    private static String groupsOf(int workers) {
        return """

                dn: cn=master,clusterName=red
                objectClass: hadoopNameNode, hadoopResourceManager
                hostname: master
                dfs.name.dir: /data/name

                dn: cn=workers,clusterName=red
                objectClass: hadoopDataNode, hadoopNodeManager
                hostname: n[1-%d]
                dfs.data.dir: /data/hdfs
                yarn.nodemanager.local-dirs: /data/yarn
                """.formatted(workers);
    }
}
