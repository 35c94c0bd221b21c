package org.griddir.service.hadoop.check;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.hadoop.Address;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HostSet;
import org.griddir.model.NetworkNames;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.spi.check.CheckedHost;
import org.griddir.spi.check.Wording;

/**
 * The keys by which workers find a master.
 *
 * @param keys in the order in which the workers try them
 * @param idsKey lists several masters by id, whose addresses then stand in other keys
 */
public record MasterKeys(Role master, Role worker, List<String> keys, Optional<String> idsKey) {
    public static final String DEFAULT_FS = "fs.defaultFS";

    /** The address in a value, unless that is some other file system's URI or the word for "no master". */
    public static Optional<Address> addressIn(Value value) {
        String text = value.trimmed();
        if (text.equals("local") || (text.contains(":/") && !text.startsWith("hdfs://"))) {
            return Optional.empty();
        }
        return value.address();
    }

    public void check(CheckedHost host, Problems problems) {
        if (!host.version().has(master)) {
            return;
        }
        Configuration configuration = host.configuration();
        HostSet masters = host.masters().hostsWith(master);
        for (String key : keys) {
            // The default file system may also name a nameservice, so it has a rule of its own.
            if (!key.equals(DEFAULT_FS) && !masters.isEmpty()) {
                configuration.getIfKnown(key).ifPresent(value -> checkNamesAMaster(value, masters, problems));
            }
        }
        boolean namedByIds = idsKey.flatMap(configuration::text).isPresent();
        if (!host.has(worker)
                || host.has(master)
                || namedByIds
                || NetworkNames.isLoopback(host.config().host())) {
            return;
        }
        for (String key : keys) {
            if (configuration.text(key).isPresent()) {
                configuration.getIfKnown(key).ifPresent(value -> checkReachable(value, host, problems));
                return;
            }
        }
    }

    private void checkNamesAMaster(Value value, HostSet masters, Problems problems) {
        Optional<Address> address = addressIn(value);
        if (!value.isWritten() || address.isEmpty()) {
            return;
        }
        String name = address.get().host();
        if (!NetworkNames.isAmong(name, masters) && !NetworkNames.isWildcard(name)) {
            problems.warning(
                    "master-address",
                    value.place(),
                    value + " names " + name + ", which is not a " + master.title() + " of this grid ("
                            + Wording.some(masters.names())
                            + "). Unless it is an alias in DNS, correct it or leave it out.");
        }
    }

    private void checkReachable(Value value, CheckedHost host, Problems problems) {
        String name = addressIn(value).map(Address::host).orElse("");
        boolean namesNoHost = name.isEmpty() || NetworkNames.isWildcard(name);
        if (namesNoHost
                && !value.isWritten()
                && host.masters().groupsWith(master).isEmpty()) {
            problems.error(
                    "missing-master",
                    host.configuration().home(),
                    "these " + worker.title() + "s have no " + master.title()
                            + " to report to. Add a group with objectClass " + master.objectClass() + ".");
        } else if (NetworkNames.isLoopback(name) || (value.isWritten() && NetworkNames.isWildcard(name))) {
            String message = value + " sends each " + worker.title() + " to itself, not to the " + master.title()
                    + ". Use a name by which other hosts know that master.";
            // With one real name in the grid, localhost may well be that very machine.
            if (hasSeveralMachines(host.config().grid())) {
                problems.error("loopback-master", value.place(), message);
            } else {
                problems.warning("loopback-master", value.place(), message);
            }
        }
    }

    private static boolean hasSeveralMachines(Grid grid) {
        Set<String> names = new HashSet<>();
        for (Group group : grid.groups()) {
            for (String name : group.hosts().names()) {
                if (!NetworkNames.isLoopback(name) && names.add(name) && names.size() > 1) {
                    return true;
                }
            }
        }
        return false;
    }
}
