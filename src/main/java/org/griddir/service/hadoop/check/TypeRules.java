package org.griddir.service.hadoop.check;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.hadoop.AuthToLocal;
import org.griddir.hadoop.KeyFamilies;
import org.griddir.hadoop.Keys;
import org.griddir.hadoop.ValueType;
import org.griddir.hadoop.ValueTypes;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Problems;
import org.griddir.model.Setting;
import org.griddir.model.Sizes;

/** Values that Hadoop cannot read as a number, a switch or an access list. */
final class TypeRules {
    private static final Pattern ACCESS_LIST = Pattern.compile(
            "security\\..*\\.acl|.*\\.acl[-_](submit|administer|view|modify).*|.*\\.admin\\.acl|.*\\.cluster\\.administrators");
    private static final Pattern SPACE_AMONG_USERS = Pattern.compile("[^ ]+, +[^ ].*");

    private TypeRules() {}

    static void check(Value value, Problems problems) {
        checkType(value, value.key(), problems);
        if (value.key().equals("hadoop.security.auth_to_local")) {
            Optional<String> fault = AuthToLocal.faultIn(value.text(), value.version());
            if (fault.isPresent()) {
                problems.error(
                        "value-type",
                        value.place(),
                        "no daemon starts, because Hadoop cannot parse " + value.key() + ": " + fault.get());
            }
        }
        if (SPACE_AMONG_USERS.matcher(value.text()).matches()
                && ACCESS_LIST.matcher(value.key()).matches()) {
            problems.warning(
                    "acl",
                    value.place(),
                    "in " + value
                            + ", all names after the first space are groups, not users. Write \"user1,user2 group1,group2\".");
        }
    }

    /** A key that only starts like a known one may be a key of another release, with a type of its own. */
    static void checkFormForNameservice(Value value, Configuration configuration, Problems problems) {
        String base = KeyFamilies.base(value.key(), value.version());
        if (base.equals(value.key())) {
            return;
        }
        String ids = value.key().substring(base.length()) + ".";
        if (configuration.list("dfs.nameservices").stream().anyMatch(name -> ids.startsWith("." + name + "."))) {
            checkType(value, base, problems);
        }
    }

    // For most other keys an empty value is the way to keep griddir from deriving one.
    static void checkEmptyAccessList(Setting setting, HadoopVersion version, Problems problems) {
        String key = setting.key();
        if (setting.value().isEmpty()
                && ACCESS_LIST.matcher(key).matches()
                && !key.endsWith("administrators")
                && !Keys.defaultOf(key, version).orElse("*").isBlank()) {
            problems.warning(
                    "acl",
                    setting.origin().place(),
                    key
                            + " is empty, which Hadoop takes for not set, and so mostly for everybody. For nobody, write one space.");
        }
    }

    private static void checkType(Value value, String base, Problems problems) {
        HadoopVersion version = value.version();
        List<ValueType> types = ValueTypes.of(base, version);
        if (types.isEmpty() || types.stream().anyMatch(type -> type.accepts(value.text(), version))) {
            return;
        }
        ValueType type = types.get(types.size() - 1);
        String effect = type.failsSilently(version) ? "silently uses its default" : "fails on it";
        String message =
                "Hadoop " + version + " cannot read " + value + " and " + effect + ". " + adviceFor(value, type);
        if (type == ValueType.BOOLEAN && meansItsDefault(value)) {
            problems.warning("value-type", value.place(), message);
        } else {
            problems.error("value-type", value.place(), message);
        }
    }

    // Ambari writes 1 for true, on grids that run well because the default says the same.
    private static boolean meansItsDefault(Value value) {
        Optional<String> usual = Keys.defaultOf(value.key(), value.version());
        String opposite = value.text().equals("1") ? "false" : "true";
        return value.text().matches("[01]") && usual.isPresent() && !usual.get().equals(opposite);
    }

    private static String adviceFor(Value value, ValueType type) {
        String plain = value.trimmed().toLowerCase(Locale.ROOT);
        if (type.accepts(plain, value.version())) {
            return "Write " + plain + ", in lower case and with no spaces around it.";
        }
        long unit = value.key().endsWith("mb") ? Sizes.MEGABYTE : 1;
        boolean isSize = unit > 1 || value.key().matches(".*(size|reserved|bytes|bandwidthPerSec)");
        long inUnits = Sizes.bytes(plain).orElse(0) / unit;
        if (isSize && inUnits > 0 && type.accepts(Long.toString(inUnits), value.version())) {
            return "Write " + inUnits + ".";
        }
        return "It must be " + type.form() + ".";
    }
}
