package org.griddir.service.yarn.check;

import java.util.List;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.hadoop.Keys;
import org.griddir.model.Problems;
import org.griddir.service.hadoop.check.FailoverSwitch;
import org.griddir.spi.check.QuorumRule;

/** What a ResourceManager needs to take over from another, or to recover. */
final class ResourceManagerPairRules {
    private static final String PREFIX = "yarn.resourcemanager.";
    static final String IDS = PREFIX + "ha.rm-ids";
    private static final String ENABLED = PREFIX + "ha.enabled";
    private static final String STORE = PREFIX + "store.class";
    private static final List<String> ZOOKEEPER_KEYS = List.of("hadoop.zk.address", PREFIX + "zk-address");

    private ResourceManagerPairRules() {}

    static void checkConfiguration(Configuration configuration, Problems problems) {
        if (HadoopFeature.HIGH_AVAILABILITY.isIn(configuration.version()) && configuration.isTrue(ENABLED)) {
            checkIds(configuration, problems);
        }
        for (String key : ZOOKEEPER_KEYS) {
            configuration.getIfKnown(key).ifPresent(servers -> QuorumRule.checkList(servers, problems));
        }
    }

    private static void checkIds(Configuration configuration, Problems problems) {
        Optional<Value> ids = configuration.get(IDS);
        if (ids.isPresent() && !ids.get().isKnown()) {
            return;
        }
        if (configuration.list(IDS).size() < 2) {
            Value enabled = configuration.get(ENABLED).orElseThrow();
            problems.error(
                    "failover",
                    enabled.place(),
                    enabled + " needs two ResourceManagers in " + IDS
                            + ". List two hosts in the group and leave both keys out.");
        }
        for (String id : configuration.list(IDS)) {
            if (!configuration.isSet(PREFIX + "hostname." + id) && !configuration.isSet(PREFIX + "address." + id)) {
                problems.error(
                        "failover",
                        ids.orElseThrow().place(),
                        "ResourceManager " + id + " has no address. Set " + PREFIX + "hostname." + id + ".");
            }
        }
    }

    static void checkMaster(Configuration configuration, Problems problems) {
        configuration.getIfSet(ENABLED).ifPresent(enabled -> FailoverSwitch.check(enabled, problems));
        if (ZOOKEEPER_KEYS.stream().anyMatch(key -> configuration.text(key).isPresent())
                || configuration.isSet(PREFIX + "zk-state-store.address")) {
            return;
        }
        if (configuration.isTrue(ENABLED) && !configuration.is(PREFIX + "ha.automatic-failover.enabled", "false")) {
            reportNoZooKeeper(configuration.get(ENABLED).orElseThrow(), problems);
        } else if (configuration.isTrue(PREFIX + "recovery.enabled")
                && configuration.text(STORE).orElse("").contains("ZKRMStateStore")) {
            reportNoZooKeeper(configuration.get(STORE).orElseThrow(), problems);
        }
    }

    private static void reportNoZooKeeper(Value cause, Problems problems) {
        problems.error(
                "failover",
                cause.place(),
                "with " + cause + " the ResourceManager does not start without ZooKeeper. Set "
                        + Keys.spell(ZOOKEEPER_KEYS.get(0), cause.version()) + ".");
    }
}
