package org.griddir.model;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** What can be told of a host from its name alone. */
public final class NetworkNames {
    private static final Pattern IP_ADDRESS = Pattern.compile("[\\d.]+|.*:.*");
    private static final Pattern LOOPBACK = Pattern.compile("localhost(\\..*)?|127(\\.\\d+){3}|\\[?::1]?");

    private NetworkNames() {}

    public static boolean isIpAddress(String name) {
        return IP_ADDRESS.matcher(name).matches();
    }

    public static boolean isLoopback(String name) {
        return LOOPBACK.matcher(name.toLowerCase(Locale.ROOT)).matches();
    }

    public static boolean isWildcard(String name) {
        return name.equals("0.0.0.0") || name.equals("[::]");
    }

    /** The part before the first dot; an IP address stays whole. */
    public static String shortName(String name) {
        int dot = name.indexOf('.');
        return dot < 0 || isIpAddress(name) ? name : name.substring(0, dot);
    }

    /** Whether one of the hosts has that name, with or without its domain. */
    public static boolean isAmong(String typed, HostSet hosts) {
        String name = typed.toLowerCase(Locale.ROOT);
        for (String host : hosts.names()) {
            if (host.equals(name)
                    || shortName(host).equals(name)
                    || host.equals(shortName(name))
                    || (isLoopback(host) && isLoopback(name))) {
                return true;
            }
        }
        return false;
    }

    /** Why Hadoop cannot use the name. It parses every address as a URI, and finds no host in one that is not valid. */
    public static Optional<String> whyInvalid(String name) {
        if (isUriHost(name)) {
            return Optional.empty();
        }
        if (name.contains("_")) {
            return Optional.of("has an underscore");
        }
        if (name.contains(":")) {
            return Optional.of("has a colon");
        }
        return Optional.of("is neither a DNS name nor an IP address");
    }

    private static boolean isUriHost(String name) {
        try {
            return new URI(null, name, null, null).getHost() != null;
        } catch (URISyntaxException notAHost) {
            return false;
        }
    }
}
