package org.griddir.hadoop;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.model.Grid;
import org.griddir.model.Role;

/** A major version of Hadoop. */
public enum HadoopVersion {
    ONE(1),
    TWO(2),
    THREE(3);

    private static final Pattern VERSION = Pattern.compile("([123])(\\.\\d[\\w.+-]*)?");

    private final int major;

    HadoopVersion(int major) {
        this.major = major;
    }

    /** Reads a major version such as {@code 3}, or a full one such as {@code 3.4.1}. */
    public static Optional<HadoopVersion> parse(String text) {
        Matcher version = VERSION.matcher(text);
        return version.matches()
                ? Stream.of(values())
                        .filter(known -> known.toString().equals(version.group(1)))
                        .findFirst()
                : Optional.empty();
    }

    /** The version that the grid states; otherwise 1 if it has a JobTracker, else 3. */
    public static HadoopVersion of(Grid grid) {
        return grid.version()
                .flatMap(HadoopVersion::parse)
                .orElseGet(() -> grid.groupsWith(Role.JOB_TRACKER).isEmpty() ? THREE : ONE);
    }

    public int major() {
        return major;
    }

    public boolean has(Role role) {
        return switch (role) {
            case NAME_NODE, SECONDARY_NAME_NODE, DATA_NODE -> true;
            case JOB_TRACKER, TASK_TRACKER -> this == ONE;
            case JOURNAL_NODE, RESOURCE_MANAGER, NODE_MANAGER, HISTORY_SERVER -> this != ONE;
        };
    }

    /** Whether masters can come in pairs and NameNodes can be federated. */
    public boolean hasHighAvailability() {
        return has(Role.JOURNAL_NODE);
    }

    /** Whether HDFS's daemons and tools find each other's web ports without being told the host. */
    public boolean findsWebAddresses() {
        return this != ONE;
    }

    /** Whether masters bear a topology script that gives no answer, and a DataNode then registers again. */
    public boolean canPutOffRacks() {
        return this != ONE;
    }

    /** The role that takes jobs. */
    public Role jobMaster() {
        return this == ONE ? Role.JOB_TRACKER : Role.RESOURCE_MANAGER;
    }

    /** The role that runs tasks. */
    public Role jobWorker() {
        return this == ONE ? Role.TASK_TRACKER : Role.NODE_MANAGER;
    }

    /** The XML files that every conf dir has. */
    public List<String> siteFiles() {
        return this == ONE
                ? List.of("core-site.xml", "hdfs-site.xml", "mapred-site.xml")
                : List.of("core-site.xml", "hdfs-site.xml", "mapred-site.xml", "yarn-site.xml");
    }

    /** The prefixes of the variables by which the launch scripts learn their log dir, pid dir and ident string. */
    public List<String> scriptVariablePrefixes() {
        return this == TWO ? List.of("HADOOP", "YARN", "HADOOP_MAPRED") : List.of("HADOOP");
    }

    /** The file that lists a master's workers. */
    public String workersFile() {
        return this == THREE ? "workers" : "slaves";
    }

    @Override
    public String toString() {
        return Integer.toString(major);
    }
}
