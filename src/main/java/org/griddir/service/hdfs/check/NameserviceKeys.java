package org.griddir.service.hdfs.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.hadoop.Address;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.model.HostSet;
import org.griddir.model.NetworkNames;

/** The nameservices that a configuration lists, and their NameNodes. What only the host can tell is left out. */
record NameserviceKeys(Configuration configuration) {
    static final String NAMES = "dfs.nameservices";
    static final String IDS = "dfs.ha.namenodes.";
    static final String RPC_ADDRESS = "dfs.namenode.rpc-address";

    List<String> names() {
        return HadoopFeature.HIGH_AVAILABILITY.isIn(configuration.version()) ? knownList(NAMES) : List.of();
    }

    List<String> withStandby() {
        return names().stream().filter(name -> idsOf(name).size() > 1).toList();
    }

    List<String> idsOf(String nameservice) {
        return knownList(IDS + nameservice);
    }

    boolean isServedBy(HostSet hosts, String nameservice) {
        List<String> keys = new ArrayList<>(List.of(RPC_ADDRESS + "." + nameservice));
        for (String id : idsOf(nameservice)) {
            keys.add(RPC_ADDRESS + "." + nameservice + "." + id);
        }
        for (String key : keys) {
            Optional<Address> address = configuration.getIfKnown(key).flatMap(Value::address);
            if (address.isPresent() && NetworkNames.isAmong(address.get().host(), hosts)) {
                return true;
            }
        }
        return false;
    }

    private List<String> knownList(String key) {
        return configuration.getIfKnown(key).map(Value::items).orElse(List.of());
    }
}
