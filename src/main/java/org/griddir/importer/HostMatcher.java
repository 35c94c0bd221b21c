package org.griddir.importer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.griddir.model.HostSet;

/** Matches the names in addresses and host lists with the hosts whose conf dirs were given. */
final class HostMatcher {
    private static final Set<String> LOCAL_NAMES =
            Set.of("localhost", "localhost.localdomain", "127.0.0.1", "0.0.0.0", "::1", "::");

    private final HostSet given;
    private final Map<String, List<String>> byShortName = new HashMap<>();

    HostMatcher(HostSet given) {
        this.given = given;
        for (String host : given.names()) {
            byShortName
                    .computeIfAbsent(shortName(host), first -> new ArrayList<>(1))
                    .add(host);
        }
    }

    /** The given host that the name means, else the name itself. Of several hosts, none is {@code localhost}. */
    Optional<String> hostNamed(String written) {
        String name = written.toLowerCase(Locale.ROOT).replaceAll("^\\[|]$|\\.$", "");
        if (given.contains(name)) {
            return Optional.of(name);
        }
        if (LOCAL_NAMES.contains(name)) {
            return given.size() == 1 ? Optional.of(given.names().get(0)) : Optional.empty();
        }
        List<String> longerOrShorter = byShortName.getOrDefault(shortName(name), List.of()).stream()
                .filter(host -> host.startsWith(name + ".") || name.startsWith(host + "."))
                .toList();
        if (longerOrShorter.size() == 1) {
            return Optional.of(longerOrShorter.get(0));
        }
        return HostSet.isPlainName(name) ? Optional.of(name) : Optional.empty();
    }

    private static String shortName(String host) {
        return host.split("\\.", 2)[0];
    }
}
