package org.griddir.client;

import static java.util.stream.Collectors.joining;
import static org.griddir.client.DefaultFileSystem.MOUNT_TABLE;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.client.DefaultFileSystem.Root;
import org.griddir.config.Property;
import org.griddir.config.Value;
import org.griddir.hadoop.ClientScripts;
import org.griddir.model.Failure;
import org.griddir.spi.daemon.ClientConfig;

/** How a client of one grid reaches other grids: a URI for each, and the properties that those URIs need. */
final class Routes {
    private static final String NAMESERVICES = "dfs.nameservices";
    private static final String INTERNAL_NAMESERVICES = "dfs.internal.nameservices";
    private static final String NOT_RENEWED = "mapreduce.job.hdfs-servers.token-renewal.exclude";

    /** The keys that go on with a nameservice's name. */
    private static final String PER_NAMESERVICE = "dfs\\.ha\\.namenodes\\.|dfs\\.namenode\\.(?:rpc|https?)-address\\."
            + "|dfs\\.client\\.failover\\.[a-z.-]+?\\.";

    private final GridFileSystem home;
    private final Map<String, Root> roots = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final SortedMap<String, String> added = new TreeMap<>();

    Routes(GridFileSystem home, Collection<GridFileSystem> grids, Consumer<String> notes) {
        this.home = home;
        for (GridFileSystem other : grids) {
            if (!other.grid().equals(home.grid())) {
                home.obstacleTo(other).ifPresent(obstacle -> {
                    throw Failure.wrong(obstacle + ". Run this on " + other.grid() + " instead.");
                });
                roots.put(other.grid(), connect(other, notes));
            }
        }
    }

    /** The home grid's client configuration, with all that the routes need. */
    ClientConfig config() {
        return Overrides.apply(home.config(), added);
    }

    String uriOf(String grid) {
        return roots.computeIfAbsent(grid, homeGrid -> home.root()).toString();
    }

    /** The words, with each grid path as Hadoop's URI for it. */
    List<String> rewrite(List<String> words) {
        return words.stream()
                .map(word -> GridPath.parse(word)
                        .map(path -> uriOf(path.grid()) + path.path())
                        .orElse(word))
                .toList();
    }

    boolean crossesVersions() {
        return roots.values().stream().anyMatch(root -> root.scheme().equals("webhdfs"));
    }

    private Root connect(GridFileSystem other, Consumer<String> notes) {
        if (home.isSecure() && !other.isSecure()) {
            added.put("ipc.client.fallback-to-simple-auth-allowed", "true");
        }
        Root root = other.root();
        if (root.scheme().equals("hdfs")
                && !ClientScripts.shareRpc(
                        home.config().version(), other.config().version())) {
            other.doubtAboutWeb().ifPresent(notes);
            return other.webRoot();
        }
        Map<String, String> aliases = new TreeMap<>();
        other.nameservices().forEach(nameservice -> aliases.put(nameservice, borrowNameservice(other, nameservice)));
        return root.scheme().equals("viewfs")
                ? borrowMountTable(other, aliases)
                : new Root(root.scheme(), aliases.getOrDefault(root.authority(), root.authority()));
    }

    /** Returns the name under which this client knows it, which is its own unless another grid has that too. */
    private String borrowNameservice(GridFileSystem other, String nameservice) {
        String alias = nameservice;
        while (current(NAMESERVICES).contains(alias)
                || (home.hasRoot() && home.root().authority().matches(Pattern.quote(alias) + "(:.*)?"))) {
            alias += "-" + asHostName(other.grid());
        }
        Pattern ownKey = Pattern.compile("(" + PER_NAMESERVICE + ")" + Pattern.quote(nameservice) + "(\\..+)?");
        for (Property property : other.config().configuration().properties()) {
            Matcher key = ownKey.matcher(property.key());
            if (key.matches()) {
                added.put(
                        key.group(1) + alias + Objects.requireNonNullElse(key.group(2), ""),
                        other.config()
                                .configuration()
                                .readBy("")
                                .get(property.key())
                                .map(Value::text)
                                .orElse(""));
            }
        }
        declare(alias);
        return alias;
    }

    private void declare(String alias) {
        append(NAMESERVICES, alias);
        // Otherwise the balancer, and commands like it, would take the other grid for a part of this one.
        if (home.list(INTERNAL_NAMESERVICES).isEmpty() && !home.nameservices().isEmpty()) {
            added.put(INTERNAL_NAMESERVICES, String.join(",", home.nameservices()));
        }
        // The ResourceManager does not know the name, so it could not renew a token for it.
        if (home.isSecure()) {
            append(NOT_RENEWED, alias);
        }
    }

    private Root borrowMountTable(GridFileSystem other, Map<String, String> aliases) {
        String table = other.root().authority();
        String prefix = MOUNT_TABLE + (table.isEmpty() ? "default" : table) + ".";
        String alias = "grid-" + asHostName(other.grid());
        for (Property property : other.config().configuration().properties()) {
            if (property.key().startsWith(prefix)) {
                String target = Pattern.compile("(?<=hdfs://)[^/,]+")
                        .matcher(property.value())
                        .replaceAll(name -> Matcher.quoteReplacement(aliases.getOrDefault(name.group(), name.group())));
                added.put(MOUNT_TABLE + alias + "." + property.key().substring(prefix.length()), target);
            }
        }
        return new Root("viewfs", alias);
    }

    private List<String> current(String key) {
        return added.containsKey(key) ? List.of(added.get(key).split(",")) : home.list(key);
    }

    private void append(String key, String item) {
        added.put(key, Stream.concat(current(key).stream(), Stream.of(item)).collect(joining(",")));
    }

    private static String asHostName(String grid) {
        return grid.replaceAll("[^A-Za-z0-9]", "-");
    }
}
