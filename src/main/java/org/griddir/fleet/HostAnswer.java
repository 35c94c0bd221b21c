package org.griddir.fleet;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.daemon.DaemonStatus;
import org.griddir.inspect.HostState;
import org.griddir.model.HostSet;
import org.griddir.model.Quotes;
import org.griddir.os.ProgramResult;
import org.griddir.service.Catalog;
import org.griddir.spi.daemon.Daemon;

/**
 * What one host said of its daemons.
 *
 * @param changed the settings that make a daemon stale
 * @param silence why it said nothing, if so
 */
public record HostAnswer(
        SortedMap<Daemon, DaemonStatus.State> daemons, SortedSet<String> changed, Optional<String> silence) {
    private static final List<String> QUESTION = List.of("status", "--latest", "--json");
    private static final Pattern START = Pattern.compile("(?m)^\\{\\r?$");

    /** Asks each host, for a grid of the given name. */
    public static Map<String, HostAnswer> from(HostSet hosts, String grid, RemoteShell shell) {
        return RemoteShell.onEach(hosts.names(), host -> of(shell.griddir(host, QUESTION), grid));
    }

    // A login's banners and griddir's notes may come first.
    static HostAnswer of(ProgramResult outcome, String grid) {
        Matcher start = START.matcher(outcome.output());
        if (!start.find()) {
            return silent(outcome.ending()
                    .lines()
                    .reduce((first, last) -> last.replaceFirst("^ *\\| ", ""))
                    .orElse("the remote shell printed nothing, and ended with " + outcome.exitCode()));
        }
        try (JsonParser parser = new JsonFactory().createParser(outcome.output().substring(start.start()))) {
            return read(texts(parser), grid);
        } catch (IOException | IllegalArgumentException garbled) {
            return silent("its answer is not that of griddir status");
        }
    }

    public HostState state() {
        if (silence.isPresent()) {
            return HostState.SILENT;
        }
        if (daemons.containsValue(DaemonStatus.State.STOPPED)) {
            return HostState.DOWN;
        }
        return daemons.containsValue(DaemonStatus.State.STALE) ? HostState.STALE : HostState.CURRENT;
    }

    boolean runs(Daemon daemon) {
        return daemons.getOrDefault(daemon, DaemonStatus.State.STOPPED) != DaemonStatus.State.STOPPED;
    }

    private static HostAnswer read(Map<String, String> texts, String grid) {
        if (!grid.equalsIgnoreCase(texts.get("/grid"))) {
            return silent("it answers for grid " + Quotes.of(texts.getOrDefault("/grid", "")));
        }
        if ("true".equals(texts.get("/fromSavedCopy"))) {
            return silent("it cannot read the directory, and answers from its saved copy");
        }
        SortedMap<Daemon, DaemonStatus.State> daemons = new TreeMap<>(Catalog.startOrder());
        SortedSet<String> changed = new TreeSet<>();
        texts.forEach((path, text) -> {
            if (path.matches("/daemons/\\d+/name")) {
                String state = texts.getOrDefault(path.replace("/name", "/state"), "");
                Catalog.daemon(text)
                        .ifPresent(daemon ->
                                daemons.put(daemon, DaemonStatus.State.valueOf(state.toUpperCase(Locale.ROOT))));
            } else if (path.matches("/daemons/\\d+/changed/\\d+")) {
                changed.add(text);
            }
        });
        return new HostAnswer(daemons, changed, Optional.empty());
    }

    /** The strings and true values of one object, by their JSON pointers. */
    private static Map<String, String> texts(JsonParser parser) throws IOException {
        Map<String, String> texts = new HashMap<>();
        do {
            JsonToken token = parser.nextToken();
            if (token == JsonToken.VALUE_STRING || token == JsonToken.VALUE_TRUE) {
                texts.put(parser.getParsingContext().pathAsPointer().toString(), parser.getText());
            }
        } while (!parser.getParsingContext().inRoot());
        return texts;
    }

    private static HostAnswer silent(String why) {
        return new HostAnswer(new TreeMap<>(Catalog.startOrder()), new TreeSet<>(), Optional.of(why));
    }
}
