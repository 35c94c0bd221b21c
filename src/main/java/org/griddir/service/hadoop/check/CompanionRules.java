package org.griddir.service.hadoop.check;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.config.Configuration;
import org.griddir.config.Property;
import org.griddir.config.Value;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.spi.check.CheckedHost;

/** Keys that do nothing, or harm, without another. These only warn, because the host's local-dir may hold the other. */
final class CompanionRules {
    /** The effect follows where the key has the value and the companion is neither set nor true. */
    private record Companion(String key, String value, String companion, String effect) {}

    private static final String GROUP_MAPPING = "hadoop.security.group.mapping";
    private static final List<Companion> COMPANIONS = List.of(
            new Companion(
                    GROUP_MAPPING,
                    "org.apache.hadoop.security.LdapGroupsMapping",
                    GROUP_MAPPING + ".ldap.url",
                    "no user's groups can be found"),
            new Companion(
                    GROUP_MAPPING,
                    "org.apache.hadoop.security.CompositeGroupsMapping",
                    GROUP_MAPPING + ".providers",
                    "no user has a group"),
            new Companion(
                    "net.topology.node.switch.mapping.impl",
                    "org.apache.hadoop.net.TableMapping",
                    "net.topology.table.file.name",
                    "every host is in the default rack"),
            new Companion(
                    "dfs.encrypt.data.transfer",
                    "true",
                    "dfs.block.access.token.enable",
                    "the NameNode hands out no encryption key"));

    private static final String PROXY_USERS = "hadoop.proxyuser.";
    private static final Pattern PROXY_KEY =
            Pattern.compile("((?:hadoop|yarn\\.resourcemanager)\\.proxyuser\\.)(\\S+)\\.(hosts|groups|users)");
    private static final Pattern SUBNET =
            Pattern.compile("((25[0-5]|2[0-4]\\d|[01]?\\d?\\d)[./]){4}0?(3[0-2]|[12]?\\d)");

    private CompanionRules() {}

    // A grid may well give the companion to these masters alone.
    static void check(CheckedHost host, Problems problems) {
        if (host.config().roles().stream().noneMatch(Role::keepsHostLists)) {
            return;
        }
        Configuration configuration = host.configuration();
        for (Companion row : COMPANIONS) {
            Optional<Value> value = configuration.getIfSet(row.key());
            if (value.isPresent()
                    && value.get().is(row.value())
                    && configuration.text(row.companion()).orElse("false").equalsIgnoreCase("false")) {
                problems.warning(
                        "companion",
                        value.get().place(),
                        row.effect() + ", because " + value.get() + " needs " + row.companion() + ". Set that too.");
            }
        }
        for (Property property : configuration.properties()) {
            Matcher key = PROXY_KEY.matcher(property.key());
            if (key.matches() && HadoopKeys.isHadoops(property, configuration.layout())) {
                configuration
                        .getIfSet(property.key())
                        .ifPresent(value -> checkProxyUser(value, key, configuration, problems));
            }
        }
    }

    private static void checkProxyUser(Value value, Matcher key, Configuration configuration, Problems problems) {
        String user = key.group(2);
        List<String> needed = List.of("hosts");
        if (key.group(3).equals("hosts")) {
            needed = configuration.version() == HadoopVersion.ONE ? List.of("groups") : List.of("groups", "users");
            checkHosts(value, problems);
        }
        for (String part : needed) {
            if (configuration.isSet(key.group(1) + user + "." + part)
                    || configuration.isSet(PROXY_USERS + user + "." + part)) {
                return;
            }
        }
        problems.warning(
                "companion",
                value.place(),
                "Hadoop refuses proxy user " + user + ", because " + value.key() + " needs " + key.group(1) + user + "."
                        + String.join(" or .", needed) + ". Set that too.");
    }

    private static void checkHosts(Value hosts, Problems problems) {
        if (hosts.version() == HadoopVersion.ONE || !hosts.isKnown()) {
            return;
        }
        for (String item : hosts.items()) {
            if (item.contains("/") && !SUBNET.matcher(item).matches()) {
                problems.error(
                        "value-type",
                        hosts.place(),
                        "Hadoop fails on " + item + " in " + hosts.key() + ". Write a subnet as in 10.1.0.0/16.");
            } else if (item.contains("*") && !hosts.is("*")) {
                problems.warning(
                        "value-type",
                        hosts.place(),
                        "Hadoop takes " + item + " in " + hosts.key()
                                + " for a host's name. Write * alone, or list hosts and subnets.");
            }
        }
    }
}
