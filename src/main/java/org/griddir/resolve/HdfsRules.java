package org.griddir.resolve;

import java.util.List;
import org.griddir.hadoop.Address;
import org.griddir.model.Group;
import org.griddir.model.Origin;
import org.griddir.model.Problems;
import org.griddir.model.Role;

/** Derives where HDFS is from the NameNode groups: one NameNode, an HA nameservice, or a federation. */
record HdfsRules(Subject subject, Draft draft, Problems problems) {
    static final String DEFAULT_FS = "fs.defaultFS";
    static final int RPC_PORT = 8020;
    private static final String HTTP_ADDRESS = "dfs.namenode.http-address";
    private static final String SECONDARY_ADDRESS = "dfs.namenode.secondary.http-address";

    void derive() {
        List<Group> nameNodes = subject.masters().with(Role.NAME_NODE).stream()
                .filter(group -> Masters.requireHost(group, Role.NAME_NODE, problems))
                .toList();
        int hosts = nameNodes.stream().mapToInt(group -> group.hosts().size()).sum();
        if (hosts == 1) {
            deriveSingle(nameNodes.get(0));
        } else if (hosts > 1 && subject.version().hasHighAvailability()) {
            new NameserviceRules(subject, draft, problems).derive(Nameservice.all(nameNodes, subject, draft, problems));
        } else if (hosts > 1) {
            problems.error(
                    "too-many-masters",
                    nameNodes.get(nameNodes.size() - 1).place(),
                    "grid " + subject.grid().name() + " has " + hosts + " NameNodes, but Hadoop " + subject.version()
                            + " has neither HA nor federation. Keep one, or set hadoopVersion to 3.");
        }
        deriveSecondary();
    }

    private void deriveSingle(Group nameNode) {
        String host = nameNode.hosts().names().get(0);
        Origin origin = new Origin.Rule("the NameNode of group " + nameNode.name(), nameNode.place());
        String address = draft.value(Nameservice.RPC_ADDRESS)
                .map(declared -> Masters.seenFromOutside(declared, host))
                .orElseGet(() -> Address.of(host, RPC_PORT).toString());
        draft.derive(DEFAULT_FS, "hdfs://" + address, origin);
        if (!subject.version().findsWebAddresses() && !subject.is(host)) {
            draft.derive(
                    HTTP_ADDRESS,
                    Address.of(host, subject.masters().port(nameNode, HTTP_ADDRESS))
                            .toString(),
                    origin);
        }
    }

    // Kerberos makes the SecondaryNameNode's principal from this address, and the NameNode checks it.
    private void deriveSecondary() {
        boolean kerberos = draft.value("hadoop.security.authentication")
                .filter("kerberos"::equalsIgnoreCase)
                .isPresent();
        if (subject.version().findsWebAddresses() && !kerberos) {
            return;
        }
        for (Group group : subject.masters().with(Role.SECONDARY_NAME_NODE)) {
            for (String host : group.hosts().names()) {
                if (subject.has(Role.SECONDARY_NAME_NODE) ? subject.is(host) : subject.has(Role.NAME_NODE)) {
                    draft.derive(
                            SECONDARY_ADDRESS,
                            Address.of(host, subject.masters().port(group, SECONDARY_ADDRESS))
                                    .toString(),
                            new Origin.Rule("the SecondaryNameNode of group " + group.name(), group.place()));
                }
            }
        }
    }
}
