package org.griddir.host;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.model.Failure;
import org.griddir.model.Names;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;

/** The names under which a grid might list this host, the likeliest first. */
public final class Identity {
    private static final int DNS_TIMEOUT_SECONDS = 5;
    private static final Pattern ZERO_GROUPS = Pattern.compile("(?:^|:)0(?::0)+(?::|$)");

    private Identity() {}

    /** With the {@code host} setting, that name alone, and nothing is looked up. */
    public static List<String> names(Settings settings) {
        return settings.get(Option.HOST)
                .map(name -> List.of(normal(name)))
                .orElseGet(() -> names(canonicalName(), kernelName(), addresses()));
    }

    static List<String> names(Optional<String> canonical, String kernel, List<InetAddress> addresses) {
        List<String> full = Stream.concat(canonical.stream(), Stream.of(kernel))
                .map(Identity::normal)
                .toList();
        Set<String> names = new LinkedHashSet<>(full);
        full.stream().filter(name -> !name.matches("[0-9.]+")).forEach(name -> names.add(name.split("\\.", 2)[0]));
        addresses.stream()
                .filter(address -> !address.isLoopbackAddress() && !address.isLinkLocalAddress())
                .sorted(Comparator.comparing((InetAddress address) -> !(address instanceof Inet4Address))
                        .thenComparing(InetAddress::getHostAddress, Names.NATURAL))
                .map(address -> address.getHostAddress().split("%", 2)[0])
                .forEach(address -> names.addAll(List.of(abbreviated(address), address)));
        return List.copyOf(names);
    }

    private static String normal(String name) {
        String lower = name.strip().toLowerCase(Locale.ROOT);
        return lower.endsWith(".") ? lower.substring(0, lower.length() - 1) : lower;
    }

    /** An IPv6 address as people write it, with {@code ::} for its longest run of zeros. */
    private static String abbreviated(String address) {
        return ZERO_GROUPS
                .matcher(address)
                .results()
                .max(Comparator.comparingInt(run -> run.group().replace(":", "").length()))
                .map(run -> address.substring(0, run.start()) + "::" + address.substring(run.end()))
                .orElse(address);
    }

    // A look-up cannot be interrupted, so it gets a thread that can be left behind.
    private static Optional<String> canonicalName() {
        FutureTask<Optional<String>> lookup = new FutureTask<>(() -> {
            InetAddress own = InetAddress.getLocalHost();
            return Optional.of(own.getCanonicalHostName())
                    .filter(name ->
                            !name.equals(own.getHostAddress()) && !name.matches("(ip6-)?localhost\\d?(\\..*)?"));
        });
        Thread thread = new Thread(lookup, "canonical name");
        thread.setDaemon(true);
        thread.start();
        try {
            return lookup.get(DNS_TIMEOUT_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException | InterruptedException unknown) {
            return Optional.empty();
        }
    }

    private static String kernelName() {
        try {
            return Files.readAllLines(Path.of("/proc/sys/kernel/hostname")).get(0);
        } catch (IOException e) {
            throw Failure.cannot("learn this host's name (give it with --host)", e);
        }
    }

    private static List<InetAddress> addresses() {
        try {
            return NetworkInterface.networkInterfaces()
                    .flatMap(NetworkInterface::inetAddresses)
                    .toList();
        } catch (IOException noInterface) {
            return List.of();
        }
    }
}
