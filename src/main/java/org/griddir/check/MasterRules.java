package org.griddir.check;

import java.util.List;
import java.util.Optional;
import org.griddir.config.Value;
import org.griddir.hadoop.Address;
import org.griddir.model.HostSet;
import org.griddir.model.Problem;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.service.mr1.Mr1Roles;
import org.griddir.service.yarn.YarnRoles;

/** Whether the addresses that a host is given lead to the grid's masters. */
final class MasterRules {
    private static final String DEFAULT_FS = "fs.defaultFS";

    /** The keys that may hold a master's address, in the order in which its workers try them. */
    private record Master(Role role, Role worker, List<String> keys) {}

    private static final List<Master> MASTERS = List.of(
            new Master(
                    HdfsRoles.NAME_NODE,
                    HdfsRoles.DATA_NODE,
                    List.of("dfs.namenode.servicerpc-address", "dfs.namenode.rpc-address", DEFAULT_FS)),
            new Master(Mr1Roles.JOB_TRACKER, Mr1Roles.TASK_TRACKER, List.of("mapred.job.tracker")),
            new Master(
                    YarnRoles.RESOURCE_MANAGER,
                    YarnRoles.NODE_MANAGER,
                    List.of(
                            "yarn.resourcemanager.resource-tracker.address",
                            "yarn.resourcemanager.address",
                            "yarn.resourcemanager.hostname")));

    private MasterRules() {}

    static void defaultFileSystem(Host host, Problems problems) {
        Conf conf = host.conf();
        HostSet nameNodes = host.masters().hostsWith(HdfsRoles.NAME_NODE);
        conf.get(DEFAULT_FS)
                .filter(value -> value.isWritten() && !nameNodes.isEmpty())
                .ifPresent(value -> {
                    if (value.text().strip().startsWith("file:")) {
                        problems.warning(
                                "default-fs",
                                value.place(),
                                value
                                        + " is each host's own disk, not this grid's HDFS. Leave it out, and it is derived.");
                    }
                    hdfsAddress(value)
                            .filter(address -> !conf.items("dfs.nameservices").contains(address.host()))
                            .ifPresent(address -> {
                                List<String> paired = NameserviceRules.withStandby(conf);
                                if (!HostNames.isAmong(address.host(), nameNodes)
                                        && !HostNames.isWildcard(address.host())) {
                                    problems.warning(
                                            "default-fs",
                                            value.place(),
                                            value + " names " + address.host()
                                                    + ", which is neither a nameservice nor a NameNode of this grid ("
                                                    + Phrases.some(nameNodes.names())
                                                    + "). Unless it is an alias in DNS, correct it or leave it out.");
                                } else if (!paired.isEmpty()
                                        && conf.items("dfs.nameservices").size() == 1) {
                                    problems.warning(
                                            "default-fs",
                                            value.place(),
                                            value
                                                    + " names one NameNode, so nothing works while that one is standby. Write hdfs://"
                                                    + paired.get(0) + ".");
                                } else {
                                    otherPort(value, address, conf, problems);
                                }
                            });
                });
    }

    private static void otherPort(Value fileSystem, Address address, Conf conf, Problems problems) {
        conf.get("dfs.namenode.rpc-address")
                .filter(rpc -> !conf.has("dfs.nameservices")
                        && !conf.has("dfs.namenode.rpc-address.auxiliary-ports")
                        && !conf.has("dfs.namenode.servicerpc-address"))
                .filter(rpc -> Address.parse(rpc.text())
                        .filter(listening ->
                                listening.port().orElse(8020) != address.port().orElse(8020))
                        .isPresent())
                .ifPresent(
                        rpc -> problems.error(
                                "default-fs",
                                fileSystem.place(),
                                fileSystem + " has another port than " + rpc
                                        + ", on which the NameNode listens, so no client gets through. Give both the same port."));
    }

    static void addresses(Host host, Problems problems) {
        for (Master master : MASTERS) {
            HostSet listed =
                    host.version().has(master.role()) ? host.masters().hostsWith(master.role()) : HostSet.EMPTY;
            master.keys().stream()
                    .filter(key -> !key.equals(DEFAULT_FS) && !listed.isEmpty())
                    .flatMap(key -> host.conf().get(key).filter(Value::isWritten).stream())
                    .forEach(value -> hdfsAddress(value)
                            .map(Address::host)
                            .filter(name -> !HostNames.isAmong(name, listed) && !HostNames.isWildcard(name))
                            .ifPresent(name -> problems.warning(
                                    "master-address",
                                    value.place(),
                                    value + " names " + name + ", which is not a "
                                            + master.role().title() + " of this grid (" + Phrases.some(listed.names())
                                            + "). Unless it is an alias in DNS, correct it or leave it out.")));
        }
    }

    static void reachable(Host host, Problems problems) {
        if (HostNames.isLoopback(host.config().host())) {
            return;
        }
        for (Master master : MASTERS) {
            if (host.has(master.worker()) && !host.has(master.role()) && !isNamedByIds(master, host.conf())) {
                master.keys().stream()
                        .filter(host.conf()::has)
                        .findFirst()
                        .flatMap(host.conf()::get)
                        .ifPresent(value -> reachable(host, master, value, problems));
            }
        }
    }

    private static boolean isNamedByIds(Master master, Conf conf) {
        return conf.has(master.role() == HdfsRoles.NAME_NODE ? "dfs.nameservices" : "yarn.resourcemanager.ha.rm-ids");
    }

    private static void reachable(Host host, Master master, Value value, Problems problems) {
        Optional<String> name = hdfsAddress(value).map(Address::host);
        String worker = master.worker().title();
        if (host.masters().groupsWith(master.role()).isEmpty()
                && !value.isWritten()
                && name.filter(target -> !HostNames.isWildcard(target)).isEmpty()) {
            problems.error(
                    "missing-master",
                    host.conf().home(),
                    "these " + worker + "s have no " + master.role().title()
                            + " to report to. Add a group with objectClass "
                            + master.role().objectClass() + ".");
        } else if (name.filter(HostNames::isLoopback).isPresent()
                || (value.isWritten() && name.filter(HostNames::isWildcard).isPresent())) {
            // With one real name in the grid, localhost may well be that very machine.
            boolean several = host.config().grid().groups().stream()
                            .flatMap(group -> group.hosts().names().stream())
                            .filter(each -> !HostNames.isLoopback(each))
                            .distinct()
                            .limit(2)
                            .count()
                    > 1;
            problems.add(new Problem(
                    several ? Problem.Severity.ERROR : Problem.Severity.WARNING,
                    "loopback-master",
                    value.place(),
                    value + " sends each " + worker + " to itself, not to the "
                            + master.role().title() + ". Use a name by which other hosts know that master."));
        }
    }

    /** The address in a value, unless that is some other file system's URI or the word for "no master". */
    private static Optional<Address> hdfsAddress(Value value) {
        String text = value.text().strip();
        return text.equals("local") || (text.contains(":/") && !text.startsWith("hdfs://"))
                ? Optional.empty()
                : Address.parse(text);
    }
}
