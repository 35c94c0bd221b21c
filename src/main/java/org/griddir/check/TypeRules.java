package org.griddir.check;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.config.Value;
import org.griddir.hadoop.KeyFamilies;
import org.griddir.hadoop.Keys;
import org.griddir.hadoop.ValueType;
import org.griddir.hadoop.ValueTypes;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Names;
import org.griddir.model.Problem;
import org.griddir.model.Problems;
import org.griddir.model.Sizes;

/** Values that Hadoop cannot read. */
final class TypeRules {
    private static final Pattern ACCESS_LIST = Pattern.compile(
            "security\\..*\\.acl|.*\\.acl[-_](submit|administer|view|modify).*|.*\\.admin\\.acl|.*\\.cluster\\.administrators");
    private static final Pattern BLANK_AMONG_USERS = Pattern.compile("[^ ]+, +[^ ].*");

    private static final List<String> HTTP_POLICIES = List.of("HTTP_ONLY", "HTTPS_ONLY", "HTTP_AND_HTTPS");
    private static final List<String> PROTECTIONS = List.of("authentication", "integrity", "privacy");

    /** By the key as Hadoop 3 spells it. */
    private static final Map<String, List<String>> CHOICES = Map.of(
            "hadoop.security.authentication", List.of("simple", "kerberos"),
            "hadoop.rpc.protection", PROTECTIONS,
            "dfs.data.transfer.protection", PROTECTIONS,
            "dfs.http.policy", HTTP_POLICIES,
            "yarn.http.policy", HTTP_POLICIES,
            "mapreduce.jobhistory.http.policy", HTTP_POLICIES,
            "dfs.checksum.type", List.of("NULL", "CRC32", "CRC32C"),
            "mapreduce.output.fileoutputformat.compress.type", List.of("NONE", "RECORD", "BLOCK"),
            "dfs.client.block.write.replace-datanode-on-failure.policy",
                    List.of("NEVER", "DEFAULT", "ALWAYS", "DISABLE"));

    private static final String YARN = "org.apache.hadoop.yarn.server.";

    /** A site can plug in its own, so only a near miss of one of these is a slip. */
    private static final Map<String, List<String>> PLUG_INS = Map.of(
            "mapreduce.framework.name",
            List.of("local", "classic", "yarn", "yarn-tez"),
            "yarn.resourcemanager.scheduler.class",
            Stream.of("capacity.CapacityScheduler", "fair.FairScheduler", "fifo.FifoScheduler")
                    .map(name -> YARN + "resourcemanager.scheduler." + name)
                    .toList(),
            "yarn.nodemanager.container-executor.class",
            Stream.of("Default", "Linux", "Docker", "WindowsSecure")
                    .map(name -> YARN + "nodemanager." + name + "ContainerExecutor")
                    .toList(),
            Keys.spell("mapred.jobtracker.taskScheduler", HadoopVersion.THREE),
            Stream.of("JobQueueTask", "CapacityTask", "Fair")
                    .map(name -> "org.apache.hadoop.mapred." + name + "Scheduler")
                    .toList());

    private TypeRules() {}

    static void type(Value value, Problems problems) {
        HadoopVersion version = value.version();
        List<ValueType> types = ValueTypes.of(KeyFamilies.base(value.key(), version), version);
        if (!types.isEmpty() && types.stream().noneMatch(type -> type.accepts(value.text(), version))) {
            ValueType type = types.get(types.size() - 1);
            problems.add(new Problem(
                    isHarmlessSwitch(value, type) ? Problem.Severity.WARNING : Problem.Severity.ERROR,
                    "value-type",
                    value.place(),
                    "Hadoop " + version + " cannot read " + value
                            + (type.failsSilently(version) ? " and silently uses its default" : " and fails on it")
                            + ". "
                            + mended(value, type).map(text -> "Write " + text).orElse("It must be " + type.form())
                            + "."));
        }
    }

    // Ambari writes 1 for true, on grids that run well because the default says the same.
    private static boolean isHarmlessSwitch(Value value, ValueType type) {
        String opposite = value.text().equals("1") ? "false" : "true";
        return type == ValueType.BOOLEAN
                && value.text().matches("[01]")
                && Keys.defaultOf(value.key(), value.version())
                        .filter(usual -> !usual.equals(opposite))
                        .isPresent();
    }

    private static Optional<String> mended(Value value, ValueType type) {
        String plain = value.text().strip().toLowerCase(Locale.ROOT);
        if (type.accepts(plain, value.version())) {
            return Optional.of(plain + ", in lower case and with no blanks around it");
        }
        long unit = value.key().endsWith("mb") ? Sizes.MEGABYTE : 1;
        boolean isSize = unit > 1 || value.key().matches(".*(size|reserved|bytes|bandwidthPerSec)");
        return Sizes.bytes(plain).stream()
                .filter(bytes -> isSize && bytes >= unit)
                .mapToObj(bytes -> Long.toString(bytes / unit))
                .filter(text -> type.accepts(text, value.version()))
                .findFirst();
    }

    static void choice(Value value, Problems problems) {
        List<String> choices = CHOICES.getOrDefault(Keys.spell(value.key(), HadoopVersion.THREE), List.of());
        if (!choices.isEmpty()
                && Keys.known(value.version()).contains(value.key())
                && !value.items().stream().allMatch(item -> choices.stream().anyMatch(item::equalsIgnoreCase))) {
            problems.error(
                    "value-type",
                    value.place(),
                    "Hadoop fails on " + value + ". It must be one of " + String.join(", ", choices) + ".");
        }
    }

    static void className(Value value, Problems problems) {
        List<String> known = PLUG_INS.getOrDefault(Keys.spell(value.key(), HadoopVersion.THREE), List.of());
        String name = value.text().strip();
        if (!known.contains(name)) {
            Names.nearest(name, known)
                    .or(() -> known.stream()
                            .filter(each -> isShortFor(name, each))
                            .findFirst())
                    .ifPresent(meant -> problems.error(
                            "value-type",
                            value.place(),
                            "Hadoop finds nothing for " + value + ". Write " + meant + "."));
        }
    }

    private static boolean isShortFor(String name, String className) {
        String simpleName = className.substring(className.lastIndexOf('.') + 1);
        return !name.isEmpty() && simpleName.regionMatches(true, 0, name, 0, name.length());
    }

    static boolean isAccessList(String key) {
        return ACCESS_LIST.matcher(key).matches();
    }

    static void accessList(Value value, Problems problems) {
        if (BLANK_AMONG_USERS.matcher(value.text()).matches() && isAccessList(value.key())) {
            problems.warning(
                    "acl",
                    value.place(),
                    "in " + value
                            + ", all names after the first blank are groups, not users. Write \"user1,user2 group1,group2\".");
        }
    }
}
