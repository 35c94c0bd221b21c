package org.griddir.ldif;

import static org.griddir.ldif.Syntax.ANY_CASE;
import static org.griddir.ldif.Syntax.BOOLEAN;
import static org.griddir.ldif.Syntax.EXACT;
import static org.griddir.ldif.Syntax.INTEGER;
import static org.griddir.ldif.Syntax.OCTETS;
import static org.griddir.ldif.Syntax.TIME;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.griddir.hadoop.Keys;
import org.griddir.model.HadoopVersion;

/**
 * The attributes of the schema, in the order in which LDIF is written. The number ends the attribute's OID, so it never
 * changes; 0 marks those that every server has. A star after the name means multi-valued.
 */
public enum AttributeType {
    OBJECT_CLASS(0, "objectClass*", ANY_CASE, ""),
    CN(0, "cn commonName", ANY_CASE, ""),
    CLUSTER_NAME(1, "clusterName cluster", ANY_CASE, "The name of a grid"),
    DESCRIPTION(0, "description*", ANY_CASE, ""),
    VERSION(2, "hadoopVersion", ANY_CASE, "1, 2 or 3, or a full version"),
    ADMIT_LISTED_ONLY(3, "hadoopAdmitListedOnly", BOOLEAN, "Whether only listed workers may join"),
    HOSTNAME(4, "hostname*", ANY_CASE, "A DNS name or an IP address"),
    PRIORITY(5, "hadoopPriority", INTEGER, "Among the groups of a host, the highest wins"),
    RACK(6, "hadoopRack", EXACT, "A rack, such as /rack1"),
    NAMESERVICE(7, "hadoopNameservice", EXACT, "The name of an HA or federated NameNode group"),
    TUNING(8, "hadoopTuning", ANY_CASE, "balanced, dense or off"),
    RESERVED_MEMORY(9, "hadoopReservedMemory", ANY_CASE, "Memory that tuning leaves alone, such as 4g"),

    TMP_DIR(30, "hadoop-tmp-dir", Form.TEXT, "hadoop.tmp.dir"),
    DEFAULT_FILE_SYSTEM(31, "fs-default-name", Form.TEXT, "fs.default.name"),
    BLOCK_SIZE(32, "dfs-block-size", Form.SIZE, "dfs.block.size"),
    REPLICATION(33, "dfs-replication", Form.COUNT, "dfs.replication"),
    HTTP_ADDRESS(34, "dfs-http-address", Form.HTTP_ADDRESS, "dfs.http.address"),
    NAME_DIR(35, "dfs-name-dir*", Form.LIST, "dfs.name.dir"),
    CHECKPOINT_DIR(36, "fs-checkpoint-dir*", Form.LIST, "fs.checkpoint.dir"),
    JOURNAL_DIR(37, "dfs-journalnode-edits-dir", Form.TEXT, "dfs.journalnode.edits.dir"),
    DATA_DIR(38, "dfs-data-dir*", Form.LIST, "dfs.data.dir"),
    RESERVED_SPACE(39, "dfs-datanode-du-reserved", Form.SIZE, "dfs.datanode.du.reserved"),
    REDUCE_TASKS(40, "mapred-reduce-tasks", Form.COUNT, "mapred.reduce.tasks"),
    SLOW_START(41, "mapred-reduce-slowstart-completed-maps", Form.TEXT, "mapred.reduce.slowstart.completed.maps"),
    QUEUE_NAMES(42, "mapred-queue-names*", Form.LIST, "mapred.queue.names"),
    SCHEDULER(43, "mapred-jobtracker-taskScheduler", Form.SCHEDULER, "mapred.jobtracker.taskScheduler"),
    SYSTEM_DIR(44, "mapred-system-dir", Form.TEXT, "mapred.system.dir"),
    JOB_TRACKER(45, "mapred-job-tracker", Form.MASTER, "mapred.job.tracker"),
    MAPRED_LOCAL_DIR(46, "mapred-local-dir*", Form.LIST, "mapred.local.dir"),
    MAP_SLOTS(47, "mapred-tasktracker-map-tasks-maximum", Form.COUNT, "mapred.tasktracker.map.tasks.maximum"),
    REDUCE_SLOTS(48, "mapred-tasktracker-reduce-tasks-maximum", Form.COUNT, "mapred.tasktracker.reduce.tasks.maximum"),
    RESOURCE_MANAGER(49, "hadoopResourceManagerRef", Form.MASTER, "yarn.resourcemanager.address"),
    YARN_LOCAL_DIRS(50, "yarn-nodemanager-local-dirs*", Form.LIST, "yarn.nodemanager.local-dirs"),

    PROPERTY(10, "hadoopProperty*", OCTETS, "key=value or FILE.xml:key=value"),
    CLIENT_PROPERTY(11, "hadoopClientProperty*", OCTETS, "key=value, for clients only"),
    FINAL(12, "hadoopFinal*", EXACT, "A key that jobs cannot override"),
    ENV(13, "hadoopEnv*", OCTETS, "NAME=value for hadoop-env.sh"),
    IGNORE_CHECK(14, "hadoopIgnoreCheck*", ANY_CASE, "A rule of griddir check to silence"),
    FILE_MODE(15, "hadoopFileMode", EXACT, "Octal permissions; the default is 0644"),
    FILE_CONTENT(16, "hadoopFileContent", OCTETS, "The bytes of a file, at most 1 MB"),

    REVISION(17, "hadoopRevision", INTEGER, "The number of a change"),
    CHANGE_MARKER(18, "hadoopChangeMarker", EXACT, "Set while a change is being written"),
    CHANGE_AUTHOR(19, "hadoopChangeAuthor", EXACT, "Who made a change"),
    CHANGE_TIME(20, "hadoopChangeTime", TIME, "When a change was made"),
    SNAPSHOT(21, "hadoopSnapshot*", OCTETS, "The grid as a change left it, in numbered parts"),
    EXCLUDED_HOST(22, "hadoopExcludedHost*", ANY_CASE, "A decommissioned host");

    private static final Map<String, AttributeType> BY_NAME = byName();

    private final int number;
    private final List<String> names;
    private final boolean multiValued;
    private final Syntax syntax;
    private final String meaning;
    private final Optional<TypedKey> typed;

    AttributeType(int number, String names, Syntax syntax, String meaning) {
        this(number, names, syntax, meaning, Optional.empty());
    }

    AttributeType(int number, String names, Form form, String key) {
        this(number, names, form.syntax(), "The Hadoop key " + key, Optional.of(new TypedKey(key, form)));
    }

    AttributeType(int number, String names, Syntax syntax, String meaning, Optional<TypedKey> typed) {
        this.number = number;
        this.names = List.of(names.replace("*", "").split(" "));
        this.multiValued = names.endsWith("*");
        this.syntax = syntax;
        this.meaning = meaning;
        this.typed = typed;
    }

    /** What a typed attribute stands for. */
    record TypedKey(String key, Form form) {}

    /** By its name or an alias, in any case. */
    public static Optional<AttributeType> named(String name) {
        AttributeType asSpelt = BY_NAME.get(name);
        return Optional.ofNullable(asSpelt != null ? asSpelt : BY_NAME.get(name.toLowerCase(Locale.ROOT)));
    }

    /** The typed attribute that stands for a key, in its old or its new spelling. */
    static Optional<AttributeType> forKey(String key) {
        String oldSpelling = Keys.spell(key, HadoopVersion.ONE);
        for (AttributeType type : values()) {
            if (type.typed.isPresent() && type.typed.get().key().equals(oldSpelling)) {
                return Optional.of(type);
            }
        }
        return Optional.empty();
    }

    /** The attributes by which a group of workers names its job master. */
    public static List<AttributeType> jobMasterReferences() {
        return List.of(JOB_TRACKER, RESOURCE_MANAGER);
    }

    public String ldapName() {
        return names.get(0);
    }

    public boolean isMultiValued() {
        return multiValued;
    }

    int number() {
        return number;
    }

    List<String> names() {
        return names;
    }

    Syntax syntax() {
        return syntax;
    }

    String meaning() {
        return meaning;
    }

    Optional<TypedKey> typed() {
        return typed;
    }

    @Override
    public String toString() {
        return ldapName();
    }

    private static Map<String, AttributeType> byName() {
        Map<String, AttributeType> types = new HashMap<>();
        for (AttributeType type : values()) {
            for (String name : type.names) {
                types.put(name, type);
                types.put(name.toLowerCase(Locale.ROOT), type);
            }
        }
        return types;
    }
}
