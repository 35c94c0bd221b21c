package org.griddir.fleet;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.Stream;
import org.griddir.model.Failure;
import org.griddir.model.HostSet;
import org.griddir.model.Quotes;
import org.griddir.model.ShellWords;
import org.griddir.os.ProgramResult;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.Launch;

/** Runs griddir on other hosts, with the access that the operator already has. */
public final class RemoteShell {
    private static final int AT_ONCE = 64;

    private final Settings settings;
    private final Duration limit;

    /** @param limit for each command on each host */
    public RemoteShell(Settings settings, Duration limit) {
        this.settings = settings;
        this.limit = limit;
    }

    Duration limit() {
        return limit;
    }

    /** For what a host answers at once, so that one that hangs costs little time. */
    RemoteShell forQuestions() {
        return new RemoteShell(settings, Collections.min(List.of(limit, Duration.ofMinutes(1))));
    }

    ProgramResult griddir(String host, List<String> arguments) {
        if (!HostSet.isPlainName(host)) {
            return new ProgramResult(1, Quotes.of(host) + " is no host name");
        }
        // In a session of its own, ssh cannot ask for a password, and Ctrl-C does not cut a restart in half.
        String shell = "exec setsid " + settings.get(Option.REMOTE_SHELL).orElse("ssh") + " \"$@\"";
        List<String> words = new ArrayList<>(List.of("/bin/sh", "-c", shell, "remote-shell", host));
        words.addAll(List.of(
                settings.get(Option.REMOTE_COMMAND).orElse("griddir").strip().split("\\s+")));
        arguments.stream().map(ShellWords::quote).forEach(words::add);
        ProcessBuilder builder = new ProcessBuilder(words);
        builder.environment().clear();
        builder.environment().putAll(settings.environment());
        return Call.run(builder, limit);
    }

    /** Runs an admin tool there, with the daemon's authority. */
    ProgramResult admin(String host, Daemon daemon, Launch tool) {
        return admin(host, daemon, tool.arguments());
    }

    ProgramResult admin(String host, Daemon daemon, List<String> words) {
        return griddir(
                host,
                Stream.concat(Stream.of("admin", daemon.name(), "--"), words.stream())
                        .toList());
    }

    /** Many hosts at once. The results are in the order of the hosts. */
    static <T> Map<String, T> onEach(Collection<String> hosts, Function<String, T> work) {
        ExecutorService pool = Executors.newFixedThreadPool(AT_ONCE);
        try {
            Map<String, CompletableFuture<T>> pending = new LinkedHashMap<>();
            hosts.forEach(host -> pending.put(host, CompletableFuture.supplyAsync(() -> work.apply(host), pool)));
            Map<String, T> results = new LinkedHashMap<>();
            pending.forEach((host, result) -> results.put(host, result.join()));
            return results;
        } catch (CompletionException e) {
            throw e.getCause() instanceof Failure failure ? failure : e;
        } finally {
            pool.shutdownNow();
        }
    }
}
