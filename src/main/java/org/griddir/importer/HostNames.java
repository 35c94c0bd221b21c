package org.griddir.importer;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.griddir.hadoop.Address;
import org.griddir.model.HostSet;

/** Matches the names in addresses and host lists with the hosts whose conf dirs were given. */
final class HostNames {
    private static final Set<String> ITSELF =
            Set.of("localhost", "localhost.localdomain", "127.0.0.1", "0.0.0.0", "::1", "::");

    private final HostSet given;
    private final Map<String, List<String>> byShortName = new HashMap<>();

    HostNames(HostSet given) {
        this.given = given;
        given.names()
                .forEach(host -> byShortName
                        .computeIfAbsent(shortName(host), first -> new ArrayList<>(1))
                        .add(host));
    }

    HostSet given() {
        return given;
    }

    /** The given host that the name means, else the name itself. Of several hosts, none is {@code localhost}. */
    Optional<String> hostNamed(String written) {
        String name = written.toLowerCase(Locale.ROOT).replaceAll("^\\[|]$|\\.$", "");
        if (given.contains(name)) {
            return Optional.of(name);
        }
        if (ITSELF.contains(name)) {
            return given.size() == 1 ? Optional.of(given.names().get(0)) : Optional.empty();
        }
        List<String> longerOrShorter = byShortName.getOrDefault(shortName(name), List.of()).stream()
                .filter(host -> host.startsWith(name + ".") || name.startsWith(host + "."))
                .toList();
        return longerOrShorter.size() == 1
                ? Optional.of(longerOrShorter.get(0))
                : Optional.of(name).filter(HostSet::isPlainName);
    }

    HostSet hostsAt(Collection<String> addresses) {
        return HostSet.of(addresses.stream()
                .flatMap(address -> Address.parse(address).stream())
                .flatMap(address -> hostNamed(address.host()).stream())
                .toList());
    }

    private static String shortName(String host) {
        return host.split("\\.", 2)[0];
    }
}
