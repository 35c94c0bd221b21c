package org.griddir.ldif;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.griddir.model.Role;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.service.mr1.Mr1Roles;
import org.griddir.service.yarn.YarnRoles;

/** The classes of the schema. The number ends the class's OID, so it never changes. */
public enum ObjectClass {
    GRID(
            1,
            "hadoopGlobalConfig",
            "A Hadoop grid",
            AttributeType.CLUSTER_NAME,
            withCommon(
                    AttributeType.VERSION,
                    AttributeType.ADMIT_LISTED_ONLY,
                    AttributeType.TMP_DIR,
                    AttributeType.DEFAULT_FILE_SYSTEM,
                    AttributeType.BLOCK_SIZE,
                    AttributeType.REPLICATION,
                    AttributeType.REVISION,
                    AttributeType.CHANGE_MARKER)),
    GROUP(
            2,
            "hadoopNodeGroup",
            "Hosts that share roles and settings",
            AttributeType.CN,
            withCommon(AttributeType.HOSTNAME, AttributeType.PRIORITY, AttributeType.RACK)),
    FILE(
            3,
            "hadoopConfigFile",
            "A file of the conf dir",
            AttributeType.CN,
            List.of(AttributeType.DESCRIPTION, AttributeType.FILE_MODE, AttributeType.FILE_CONTENT)),
    REVISION_RECORD(
            4,
            "hadoopRevisionRecord",
            "One change to a grid",
            AttributeType.REVISION,
            List.of(
                    AttributeType.DESCRIPTION,
                    AttributeType.CHANGE_AUTHOR,
                    AttributeType.CHANGE_TIME,
                    AttributeType.SNAPSHOT)),
    EXCLUDE_LIST(
            5,
            "hadoopExcludeList",
            "The decommissioned hosts of a grid",
            AttributeType.CN,
            List.of(AttributeType.EXCLUDED_HOST)),

    NAME_NODE(10, HdfsRoles.NAME_NODE, AttributeType.NAMESERVICE, AttributeType.HTTP_ADDRESS, AttributeType.NAME_DIR),
    SECONDARY_NAME_NODE(11, HdfsRoles.SECONDARY_NAME_NODE, AttributeType.CHECKPOINT_DIR),
    JOURNAL_NODE(12, HdfsRoles.JOURNAL_NODE, AttributeType.JOURNAL_DIR),
    DATA_NODE(13, HdfsRoles.DATA_NODE, AttributeType.DATA_DIR, AttributeType.RESERVED_SPACE),
    JOB_TRACKER(
            14,
            Mr1Roles.JOB_TRACKER,
            AttributeType.REDUCE_TASKS,
            AttributeType.SLOW_START,
            AttributeType.QUEUE_NAMES,
            AttributeType.SCHEDULER,
            AttributeType.SYSTEM_DIR),
    TASK_TRACKER(
            15,
            Mr1Roles.TASK_TRACKER,
            AttributeType.JOB_TRACKER,
            AttributeType.MAPRED_LOCAL_DIR,
            AttributeType.MAP_SLOTS,
            AttributeType.REDUCE_SLOTS),
    RESOURCE_MANAGER(16, YarnRoles.RESOURCE_MANAGER),
    NODE_MANAGER(17, YarnRoles.NODE_MANAGER, AttributeType.RESOURCE_MANAGER, AttributeType.YARN_LOCAL_DIRS),
    HISTORY_SERVER(18, YarnRoles.HISTORY_SERVER);

    private final int number;
    private final String ldapName;
    private final String meaning;
    private final Optional<Role> role;
    private final Optional<AttributeType> naming;
    private final List<AttributeType> optional;

    ObjectClass(int number, String ldapName, String meaning, AttributeType naming, List<AttributeType> optional) {
        this.number = number;
        this.ldapName = ldapName;
        this.meaning = meaning;
        this.role = Optional.empty();
        this.naming = Optional.of(naming);
        this.optional = optional;
    }

    ObjectClass(int number, Role role, AttributeType... optional) {
        this.number = number;
        this.ldapName = role.objectClass();
        this.meaning = "A group whose hosts run a " + role.title();
        this.role = Optional.of(role);
        this.naming = Optional.empty();
        this.optional = List.of(optional);
    }

    /** By its name, in any case. */
    public static Optional<ObjectClass> named(String name) {
        for (ObjectClass known : values()) {
            if (known.ldapName.equalsIgnoreCase(name)) {
                return Optional.of(known);
            }
        }
        return Optional.empty();
    }

    /** The classes of a group with these roles. */
    static Set<ObjectClass> ofGroup(Set<Role> roles) {
        Set<ObjectClass> classes = EnumSet.of(GROUP);
        roles.forEach(role -> classes.add(named(role.objectClass()).orElseThrow()));
        return classes;
    }

    static boolean allow(Set<ObjectClass> classes, AttributeType type) {
        for (ObjectClass known : classes) {
            if (known.allows(type)) {
                return true;
            }
        }
        return false;
    }

    public String ldapName() {
        return ldapName;
    }

    public boolean allows(AttributeType type) {
        return naming.orElse(null) == type || optional.contains(type);
    }

    int number() {
        return number;
    }

    String meaning() {
        return meaning;
    }

    /** What an auxiliary class stands for. */
    Optional<Role> role() {
        return role;
    }

    /** The one attribute that a structural class requires. */
    Optional<AttributeType> naming() {
        return naming;
    }

    List<AttributeType> optional() {
        return optional;
    }

    @Override
    public String toString() {
        return ldapName;
    }

    private static List<AttributeType> withCommon(AttributeType... own) {
        Set<AttributeType> all = EnumSet.of(
                AttributeType.DESCRIPTION,
                AttributeType.PROPERTY,
                AttributeType.CLIENT_PROPERTY,
                AttributeType.FINAL,
                AttributeType.ENV,
                AttributeType.IGNORE_CHECK,
                AttributeType.TUNING,
                AttributeType.RESERVED_MEMORY);
        all.addAll(List.of(own));
        return List.copyOf(all);
    }
}
