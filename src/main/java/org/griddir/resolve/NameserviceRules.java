package org.griddir.resolve;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.griddir.hadoop.Address;
import org.griddir.model.Group;
import org.griddir.model.Names;
import org.griddir.model.Origin;
import org.griddir.model.Problems;
import org.griddir.model.Role;

/** Derives the keys of HDFS high availability and federation. */
record NameserviceRules(Subject subject, Draft draft, Problems problems) {
    static final String ZOOKEEPER = "ha.zookeeper.quorum";
    private static final String AUTOMATIC_FAILOVER = "dfs.ha.automatic-failover.enabled";
    private static final String OWN_NAMESERVICE = "dfs.nameservice.id";
    private static final String SHARED_EDITS = "dfs.namenode.shared.edits.dir";

    /** Whether a NameNode with these settings needs a failover controller beside it. */
    static boolean failsOverAutomatically(Draft draft) {
        Optional<String> own = draft.value(OWN_NAMESERVICE)
                .or(() -> draft.list("dfs.nameservices").stream().findFirst());
        return own.filter(name -> draft.list("dfs.ha.namenodes." + name).size() > 1)
                .map(name -> AUTOMATIC_FAILOVER + "." + name)
                .filter(key -> draft.isTrue(draft.has(key) ? key : AUTOMATIC_FAILOVER))
                .isPresent();
    }

    void derive(List<Nameservice> services) {
        if (services.isEmpty()) {
            return;
        }
        Nameservice first = services.get(0);
        draft.derive(
                "dfs.nameservices", services.stream().map(Nameservice::name).collect(joining(",")), originOf(first));
        boolean journalIsSet = !draft.family(SHARED_EDITS).isEmpty();
        for (Nameservice service : services) {
            service.members().forEach(member -> deriveMember(service, member));
            if (service.isHighlyAvailable()) {
                deriveFailover(service);
                if (!journalIsSet) {
                    deriveJournal(service, services.size() > 1);
                }
            }
        }
        // Only a failover proxy can make an address of a nameservice's name.
        Optional<String> authority = first.isHighlyAvailable()
                ? Optional.of(first.name())
                : draft.value(Nameservice.RPC_ADDRESS + "." + first.name());
        authority.ifPresent(found -> draft.derive(HdfsRules.DEFAULT_FS, "hdfs://" + found, originOf(first)));
    }

    private void deriveMember(Nameservice service, Member member) {
        Masters masters = subject.masters();
        Group group = service.groupOf(member);
        int rpcPort = masters.declaredPort(group, HdfsRules.DEFAULT_FS).orElse(HdfsRules.RPC_PORT);
        deriveAddress(service, member, Nameservice.RPC_ADDRESS, Optional.of(rpcPort));
        deriveAddress(service, member, "dfs.namenode.servicerpc-address", Optional.empty());
        deriveAddress(service, member, "dfs.namenode.lifeline.rpc-address", Optional.empty());
        String policy =
                masters.declared(group, "dfs.http.policy").orElse("HTTP_ONLY").toUpperCase(Locale.ROOT);
        for (String scheme : List.of("http", "https")) {
            String key = "dfs.namenode." + scheme + "-address";
            if (!policy.equals(scheme.equals("http") ? "HTTPS_ONLY" : "HTTP_ONLY")) {
                deriveAddress(service, member, key, Optional.of(masters.port(group, key)));
            }
        }
        // Hadoop would look for its own address among all the others, which fails where hosts share a machine.
        if (subject.is(member.host())) {
            draft.derive(OWN_NAMESERVICE, service.name(), originOf(service));
            if (service.isHighlyAvailable()) {
                draft.derive("dfs.ha.namenode.id", member.id(), originOf(service));
            }
        }
    }

    private void deriveAddress(Nameservice service, Member member, String key, Optional<Integer> usualPort) {
        Group group = service.groupOf(member);
        String memberKey = key + service.suffixOf(member);
        subject.masters()
                .declaredPort(group, memberKey)
                .or(() -> subject.masters().declaredPort(group, key))
                .or(() -> usualPort)
                .ifPresent(port ->
                        draft.derive(memberKey, Address.of(member.host(), port).toString(), originOf(service)));
    }

    private void deriveFailover(Nameservice service) {
        Origin origin = originOf(service);
        draft.derive(
                "dfs.ha.namenodes." + service.name(),
                service.members().stream().map(Member::id).collect(joining(",")),
                origin);
        draft.derive(
                "dfs.client.failover.proxy.provider." + service.name(),
                "org.apache.hadoop.hdfs.server.namenode.ha.ConfiguredFailoverProxyProvider",
                origin);
        if (draft.has(ZOOKEEPER) && draft.family(AUTOMATIC_FAILOVER).isEmpty()) {
            draft.derive(AUTOMATIC_FAILOVER, "true", new Origin.Rule(ZOOKEEPER + " is set", origin.place()));
        }
        // Hadoop fails over only with a fencing method, though the journal's quorum already admits a single writer.
        boolean failsOver = subject.isClient() || subject.has(Role.NAME_NODE);
        if (failsOver
                && !journalNodes().isEmpty()
                && draft.family("dfs.ha.fencing.methods").isEmpty()) {
            draft.derive(
                    "dfs.ha.fencing.methods",
                    "shell(/bin/true)",
                    new Origin.Rule("the JournalNodes fence an old NameNode", origin.place()));
        }
    }

    private void deriveJournal(Nameservice service, boolean federated) {
        boolean own = service.members().stream().anyMatch(member -> subject.is(member.host()));
        List<String> nodes = journalNodes();
        if (own && nodes.isEmpty()) {
            problems.error(
                    "no-journal",
                    service.groups().get(0).place(),
                    "the NameNodes of " + service.name() + " are an HA pair with no journal to share. Add a"
                            + " hadoopJournalNode group of three hosts, or set " + SHARED_EDITS + ".");
        } else if (own || subject.has(Role.JOURNAL_NODE)) {
            draft.derive(
                    own || !federated ? SHARED_EDITS : SHARED_EDITS + "." + service.name(),
                    "qjournal://" + String.join(";", nodes) + "/" + service.name(),
                    new Origin.Rule(
                            "the grid's JournalNodes", service.groups().get(0).place()));
        }
    }

    private List<String> journalNodes() {
        SortedMap<String, String> addresses = new TreeMap<>(Names.NATURAL);
        for (Group group : subject.masters().with(Role.JOURNAL_NODE)) {
            int port = subject.masters().port(group, "dfs.journalnode.rpc-address");
            group.hosts()
                    .names()
                    .forEach(host ->
                            addresses.putIfAbsent(host, Address.of(host, port).toString()));
        }
        return List.copyOf(addresses.values());
    }

    private static Origin originOf(Nameservice service) {
        return new Origin.Rule(
                "the NameNodes of nameservice " + service.name(),
                service.groups().get(0).place());
    }
}
