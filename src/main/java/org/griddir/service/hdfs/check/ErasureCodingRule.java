package org.griddir.service.hdfs.check;

import java.util.List;
import java.util.Optional;
import org.griddir.config.Value;
import org.griddir.hadoop.Keys;
import org.griddir.model.Problems;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.spi.check.CheckedHost;

/** The NameNode looks up its default policy before it has loaded those that a site added. */
final class ErasureCodingRule {
    private static final String KEY = "dfs.namenode.ec.system.default.policy";
    private static final List<String> BUILT_IN =
            List.of("RS-3-2-1024k", "RS-6-3-1024k", "RS-10-4-1024k", "RS-LEGACY-6-3-1024k", "XOR-2-1-1024k");

    private ErasureCodingRule() {}

    static void check(CheckedHost host, Problems problems) {
        if (!host.has(HdfsRoles.NAME_NODE) || !Keys.known(host.version()).contains(KEY)) {
            return;
        }
        Optional<Value> policy = host.configuration().getIfSet(KEY).filter(Value::isKnown);
        if (policy.isPresent() && !BUILT_IN.contains(policy.get().trimmed())) {
            problems.error(
                    "value-type",
                    policy.get().place(),
                    "the NameNode does not start with " + policy.get() + ". It must be one of "
                            + String.join(", ", BUILT_IN) + ".");
        }
    }
}
