package org.griddir.service.hdfs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.model.Group;
import org.griddir.model.HostSet;
import org.griddir.model.Origin;
import org.griddir.service.hadoop.HadoopCommon;
import org.griddir.spi.resolve.MasterAddresses;
import org.griddir.spi.resolve.Resolution;

/** Derives which NameNode each SecondaryNameNode checkpoints, and how the two know each other. */
record SecondaryDerivation(Resolution resolution, List<Nameservice> nameservices) {
    private static final String ID = "dfs.nameservice.id";
    private static final String ADDRESS = "dfs.namenode.secondary.http-address";

    private record Secondary(Group group, String host) {}

    void derive() {
        List<Secondary> all = new ArrayList<>();
        for (Group group : resolution.masters().with(HdfsRoles.SECONDARY_NAME_NODE)) {
            group.hosts().names().forEach(host -> all.add(new Secondary(group, host)));
        }
        Map<Secondary, String> served = nameservices.size() > 1 ? nameservicesOf(all) : Map.of();
        for (Secondary secondary : all) {
            Origin origin = new Origin.Rule(
                    "the SecondaryNameNode of group " + secondary.group().name(),
                    secondary.group().place());
            String nameservice = served.get(secondary);
            if (nameservice != null && resolution.isHost(secondary.host())) {
                resolution.derive(ID, nameservice, origin);
            }
            boolean concerned = resolution.has(HdfsRoles.SECONDARY_NAME_NODE)
                    ? resolution.isHost(secondary.host())
                    : resolution.has(HdfsRoles.NAME_NODE)
                            && (nameservice == null
                                    || resolution.configuration().is(ID, nameservice));
            // Kerberos makes the SecondaryNameNode's principal from this address, and the NameNode checks it.
            if (concerned
                    && (!HadoopFeature.FINDS_WEB_ADDRESSES.isIn(resolution.version())
                            || HadoopCommon.usesKerberos(resolution.configuration()))) {
                resolution.derive(
                        ADDRESS, resolution.masters().address(secondary.group(), secondary.host(), ADDRESS), origin);
            }
        }
    }

    /** Never by order: a checkpoint dir belongs to one namespace, and must not change hands when a group is added. */
    private Map<Secondary, String> nameservicesOf(List<Secondary> all) {
        Map<Secondary, String> served = new HashMap<>();
        for (Secondary secondary : all) {
            statedFor(secondary).ifPresent(name -> served.put(secondary, name));
        }
        List<String> unserved = nameservices.stream()
                .filter(nameservice -> !nameservice.isHighlyAvailable() && !served.containsValue(nameservice.name()))
                .map(Nameservice::name)
                .toList();
        if (unserved.size() == 1) {
            all.forEach(secondary -> served.putIfAbsent(secondary, unserved.get(0)));
        }
        return served;
    }

    private Optional<String> statedFor(Secondary secondary) {
        Configuration declared = resolution.masters().declaredBy(secondary.group());
        if (declared.isSet(ID)) {
            return declared.text(ID);
        }
        // A host has one id for all its daemons.
        for (Nameservice nameservice : nameservices) {
            if (nameservice.members().stream().anyMatch(member -> member.host().equals(secondary.host()))) {
                return Optional.of(nameservice.name());
            }
        }
        HostSet own = HostSet.of(List.of(secondary.host()));
        for (Nameservice nameservice : nameservices) {
            Optional<String> host =
                    declared.text(ADDRESS + "." + nameservice.name()).flatMap(MasterAddresses::hostIn);
            if (host.isPresent() && MasterAddresses.listedAs(host.get(), own).isPresent()) {
                return Optional.of(nameservice.name());
            }
        }
        return Optional.empty();
    }
}
