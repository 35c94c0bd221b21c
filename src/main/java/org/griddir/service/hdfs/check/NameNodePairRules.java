package org.griddir.service.hdfs.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.hadoop.FencingMethods;
import org.griddir.model.HostSet;
import org.griddir.model.Problems;
import org.griddir.service.hadoop.check.FailoverSwitch;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.spi.check.CheckedHost;

/** What a NameNode needs to take over from another. */
final class NameNodePairRules {
    static final String ZOOKEEPERS = "ha.zookeeper.quorum";

    private static final String FENCING = "dfs.ha.fencing.methods";
    private static final String SSH_KEYS = "dfs.ha.fencing.ssh.private-key-files";

    private NameNodePairRules() {}

    static void check(CheckedHost host, Problems problems) {
        if (!host.has(HdfsRoles.NAME_NODE)) {
            return;
        }
        NameserviceKeys nameservices = new NameserviceKeys(host.configuration());
        HostSet self = HostSet.of(List.of(host.config().host()));
        for (String name : nameservices.withStandby()) {
            if (nameservices.isServedBy(self, name)) {
                checkAutomaticFailover(name, host.configuration(), problems);
                checkSharedEdits(name, host.configuration(), problems);
                checkFencing(name, host.configuration(), problems);
            }
        }
    }

    private static void checkAutomaticFailover(String nameservice, Configuration configuration, Problems problems) {
        Optional<Value> found = valueFor(nameservice, "dfs.ha.automatic-failover.enabled", configuration);
        if (found.isEmpty()) {
            return;
        }
        Value enabled = found.get();
        FailoverSwitch.check(enabled, problems);
        if (!enabled.is("true")) {
            return;
        }
        if (!isSetFor(nameservice, ZOOKEEPERS, configuration)) {
            problems.error(
                    "failover",
                    enabled.place(),
                    enabled + " needs ZooKeeper, or both NameNodes stay standby. Set " + ZOOKEEPERS + ".");
        }
        if (!isSetFor(nameservice, FENCING, configuration)) {
            problems.error(
                    "failover",
                    enabled.place(),
                    "the failover controller does not start without dfs.ha.fencing.methods. With JournalNodes, shell(/bin/true) is enough.");
        }
    }

    private static void checkFencing(String nameservice, Configuration configuration, Problems problems) {
        List<String> keys = new ArrayList<>(List.of(FENCING + "." + nameservice));
        configuration.family(keys.get(0)).forEach(property -> keys.add(property.key()));
        if (!configuration.isSet(keys.get(0))) {
            keys.add(FENCING);
        }
        for (String key : keys) {
            configuration.getIfKnown(key).ifPresent(methods -> checkMethods(methods, configuration, problems));
        }
    }

    private static void checkMethods(Value methods, Configuration configuration, Problems problems) {
        for (String line : FencingMethods.linesOf(methods.text())) {
            Optional<String> fault = FencingMethods.faultIn(line);
            if (fault.isPresent()) {
                problems.error(
                        "failover",
                        methods.place(),
                        "no failover works, because Hadoop cannot parse " + methods.key() + ": " + fault.get());
            } else if (line.matches("sshfence(\\(.*)?")
                    && configuration.family(SSH_KEYS).isEmpty()) {
                problems.warning(
                        "companion",
                        methods.place(),
                        "sshfence cannot log in, because " + methods.key() + " needs " + SSH_KEYS + ". Set that too.");
            }
        }
    }

    private static void checkSharedEdits(String nameservice, Configuration configuration, Problems problems) {
        Optional<Value> edits = valueFor(nameservice, "dfs.namenode.shared.edits.dir", configuration);
        if (edits.isEmpty() || !edits.get().isKnown()) {
            return;
        }
        String uri = edits.get().trimmed();
        if (uri.startsWith("qjournal:") && !uri.matches("qjournal://[^/,\\s]+/[^/,\\s]+")) {
            problems.error(
                    "failover",
                    edits.get().place(),
                    "the NameNode cannot read " + edits.get() + ". Write qjournal://host1:8485;host2:8485;host3:8485/"
                            + nameservice + ", with semicolons.");
        }
    }

    private static Optional<Value> valueFor(String nameservice, String key, Configuration configuration) {
        String ownKey = key + "." + nameservice;
        return configuration.get(configuration.isSet(ownKey) ? ownKey : key);
    }

    private static boolean isSetFor(String nameservice, String key, Configuration configuration) {
        return configuration.text(key).isPresent()
                || !configuration.family(key + "." + nameservice).isEmpty();
    }
}
