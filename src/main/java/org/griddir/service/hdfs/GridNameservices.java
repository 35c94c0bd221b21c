package org.griddir.service.hdfs;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.config.Configuration;
import org.griddir.config.Layer;
import org.griddir.config.Property;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.model.GridSurvey;
import org.griddir.model.HadoopVersion;
import org.griddir.service.hadoop.HadoopCommon;
import org.griddir.spi.daemon.ClientConfig;
import org.jspecify.annotations.Nullable;

/**
 * Makes each grid's name a nameservice of a client, so that {@code hdfs://GRID/path} works in any program. Where that
 * cannot be, the reason stands in the place of a class name, which Hadoop quotes among the causes of its error.
 */
final class GridNameservices {
    private static final String PROVIDER = "dfs.client.failover.proxy.provider.";
    private static final String SERVICE_ADDRESS = "dfs.namenode.servicerpc-address";

    private static final Pattern HDFS_AUTHORITY = Pattern.compile("(?<=hdfs://)[^/,:]+");
    private static final Pattern USABLE_NAME = Pattern.compile("[A-Za-z0-9]([\\w.-]*[A-Za-z0-9])?");

    private final String homeName;
    private final Configuration home;
    private final boolean homeUsesKerberos;
    private final AddedProperties added;
    private final SchemeAdvice schemeAdvice;
    private final Map<String, String> unreachable = new HashMap<>();

    /** In lower case, the names that already mean something in a URI. */
    private final Set<String> taken = new HashSet<>();

    /** By the first labels of their host names. */
    private final Set<String> homeNameNodes = new HashSet<>();

    /** The grid of each NameNode's host. */
    private final Map<String, String> gridOfHost = new HashMap<>();

    private final Map<String, HdfsLocation> locations = new HashMap<>();

    /** What ends the keys of the first nameservice that has each NameNode; empty for one that was there before. */
    private final Map<String, String> suffixOfAddress = new HashMap<>();

    /** @param otherUris those of the grids that the call names */
    GridNameservices(ClientConfig home, AddedProperties added, Collection<String> otherUris) {
        this.homeName = home.grid().name();
        this.home = home.configuration();
        this.homeUsesKerberos = HadoopCommon.usesKerberos(this.home);
        this.added = added;
        this.schemeAdvice = new SchemeAdvice(this.home, added);
        for (Property property : this.home.properties()) {
            noteKey(property.key(), property.value());
            // A value that is for clients alone may well use the name of another grid.
            if (property.value().contains("://")
                    && (property.layer() != Layer.CLIENT || property.key().startsWith("fs."))) {
                noteUris(this.home.text(property.name()).orElse(""));
            }
        }
        added.values().forEach(this::noteKey);
        added.values().values().forEach(this::noteUris);
        otherUris.forEach(this::noteUris);
        added.nameservices().forEach(this::take);
        for (String host : home.grid().hostsWith(HdfsRoles.NAME_NODE).names()) {
            homeNameNodes.add(host.split("\\.", 2)[0]);
        }
    }

    /** Returns the reason for each URI that does not work. */
    Map<String, String> add(List<GridSurvey.Row> grids) {
        Map<String, List<GridSurvey.Row>> byName = new LinkedHashMap<>();
        for (GridSurvey.Row grid : grids) {
            if (grid.state() == GridSurvey.State.READ) {
                noteLocation(grid.grid(), HdfsLocation.parse(grid.summary()));
            }
            if (USABLE_NAME.matcher(grid.grid()).matches()) {
                byName.computeIfAbsent(asHostName(grid.grid()).toLowerCase(Locale.ROOT), first -> new ArrayList<>())
                        .add(grid);
            }
        }
        for (List<GridSurvey.Row> alike : byName.values()) {
            Optional<GridSurvey.Row> owner = ownerAmong(alike);
            if (owner.isPresent()) {
                add(asHostName(owner.get().grid()), owner.get());
            } else {
                refuseAmbiguous(alike);
            }
        }
        return unreachable;
    }

    private void noteLocation(String grid, HdfsLocation location) {
        locations.put(grid, location);
        if (location.runsThem()) {
            location.nameNodes().forEach(nameNode -> gridOfHost.putIfAbsent(nameNode.host(), grid));
        }
    }

    /** Of grids whose names make one host name, it is the one that is spelt so, or else the home grid. */
    private Optional<GridSurvey.Row> ownerAmong(List<GridSurvey.Row> alike) {
        for (GridSurvey.Row grid : alike) {
            if (alike.size() == 1 || asHostName(grid.grid()).equals(grid.grid())) {
                return Optional.of(grid);
            }
        }
        return alike.stream().filter(grid -> grid.grid().equals(homeName)).findFirst();
    }

    private void refuseAmbiguous(List<GridSurvey.Row> alike) {
        List<String> grids = alike.stream().map(GridSurvey.Row::grid).toList();
        for (String grid : grids) {
            String name = asHostName(grid);
            if (isFree(name, false, null)) {
                refuse(
                        name,
                        "it could mean grid " + String.join(" or ", grids)
                                + ", so use GRID:/path or griddir exec --also");
            }
        }
    }

    private void refuse(String name, String reason) {
        added.put(PROVIDER + name, "(griddir: " + reason + ")");
        unreachable.put("hdfs://" + name, reason);
    }

    private void add(String name, GridSurvey.Row grid) {
        HdfsLocation location = locations.get(grid.grid());
        boolean isHome = grid.grid().equals(homeName);
        Optional<String> reason =
                location == null ? Optional.of(whyUnread(grid)) : whyUnreachable(grid.grid(), location);
        boolean isFree = isFree(name, isHome, location);
        String gridOfName = gridOfHost.getOrDefault(name.toLowerCase(Locale.ROOT), grid.grid());
        if (isFree && !gridOfName.equals(grid.grid())) {
            // The host keeps its name. Only a URI with no port leaves a doubt which is meant.
            isFree = false;
            unreachable.put(
                    "hdfs://" + name,
                    name
                            + " is both a grid and a NameNode's host in another, so write GRID:/path, or the host with its port");
        }
        String advice;
        if (reason.isPresent() || location == null) {
            advice = reason.orElseThrow();
            if (isFree) {
                refuse(name, advice);
            }
        } else if (isFree) {
            define(name, isHome, location);
            advice = "write hdfs://" + name + "/path, not " + name + ":/path";
        } else if (location.nameNodes().size() == 1) {
            advice = "write hdfs://" + location.nameNodes().get(0).rpc() + "/path, not " + name + ":/path";
        } else if (hasAddress(name, location)) {
            advice = "write hdfs://" + name + "/path, not " + name + ":/path";
        } else {
            advice = "griddir exec --also " + name + " tells the URI to write in place of " + name + ":/path";
        }
        if (name.equals(grid.grid())) {
            schemeAdvice.give(name, advice);
        }
    }

    private static String whyUnread(GridSurvey.Row grid) {
        String name = grid.grid();
        if (grid.state() == GridSurvey.State.UNFINISHED) {
            return "grid " + name + " had an unfinished change when it was last read";
        }
        return "grid " + name + " is broken, and griddir fs -ls " + name + ":/ tells how";
    }

    private Optional<String> whyUnreachable(String name, HdfsLocation other) {
        String byName = ", so use " + name + ":/path with hadoop fs or distcp, or griddir exec --also " + name;
        if (other.nameNodes().isEmpty()) {
            return Optional.of("the default file system of grid " + name + " is no HDFS" + byName);
        }
        if ((other.version() == HadoopVersion.ONE) != (home.version() == HadoopVersion.ONE)) {
            String differs =
                    "grid " + name + " runs Hadoop " + other.version() + " and this one Hadoop " + home.version();
            return Optional.of(differs + (other.version() == HadoopVersion.ONE ? byName : ", so run this on " + name));
        }
        if (other.usesKerberos() && !homeUsesKerberos) {
            return Optional.of("grid " + name + " demands Kerberos and this one has none, so run this on " + name);
        }
        // Allowing the fallback here would let any grid without Kerberos weaken the clients of all others.
        if (homeUsesKerberos && !other.usesKerberos() && !added.allowsFallback()) {
            return Optional.of("grid " + name + " has no Kerberos" + byName);
        }
        return Optional.empty();
    }

    private boolean isFree(String name, boolean isHome, @Nullable HdfsLocation location) {
        String lower = name.toLowerCase(Locale.ROOT);
        if (!HadoopFeature.HIGH_AVAILABILITY.isIn(home.version()) || taken.contains(lower)) {
            return false;
        }
        // People write hdfs://master:9000 for master.example.com, and a nameservice takes no port but the usual one.
        if (location != null) {
            for (HdfsLocation.NameNode nameNode : location.nameNodes()) {
                if (!nameNode.hasUsualPort() && (nameNode.host() + ".").startsWith(lower + ".")) {
                    return false;
                }
            }
        }
        return isHome || !homeNameNodes.contains(lower);
    }

    private boolean hasAddress(String nameservice, HdfsLocation location) {
        for (Property address : home.family(Nameservice.RPC_ADDRESS + "." + nameservice)) {
            if (address.value().equals(location.nameNodes().get(0).rpc())) {
                return true;
            }
        }
        return false;
    }

    private void define(String name, boolean isHome, HdfsLocation location) {
        take(name);
        added.addNameservice(name);
        added.put(PROVIDER + name, "org.apache.hadoop.hdfs.server.namenode.ha.ConfiguredFailoverProxyProvider");
        List<String> ids = new ArrayList<>();
        for (HdfsLocation.NameNode nameNode : location.nameNodes()) {
            String suffix = "." + name;
            if (location.nameNodes().size() > 1) {
                ids.add("nn" + (ids.size() + 1));
                suffix += ".nn" + ids.size();
            }
            added.put(Nameservice.RPC_ADDRESS + suffix, nameNode.rpc());
            added.put(HdfsLocation.HTTP_ADDRESS + suffix, nameNode.http());
            if (!nameNode.https().isEmpty()) {
                added.put(HdfsLocation.HTTPS_ADDRESS + suffix, nameNode.https());
            }
            tellApart(nameNode.rpc(), suffix);
        }
        if (!ids.isEmpty()) {
            added.put(HdfsLocation.IDS + name, String.join(",", ids));
        }
        if (isHome && home.list(Nameservice.NAMES).isEmpty()) {
            // The balancer and getconf now look for these under the nameservice.
            for (String key : List.of(SERVICE_ADDRESS, "dfs.namenode.secondary.http-address")) {
                home.getIfSet(key).ifPresent(value -> added.put(key + "." + name, value.trimmed()));
            }
            added.markAsOwn(name);
        }
    }

    // fsck fails if it finds a NameNode's address under two nameservices, but looks among the service addresses first.
    private void tellApart(String address, String suffix) {
        String first = suffixOfAddress.putIfAbsent(address, suffix);
        if (first != null) {
            String chosen = first.isEmpty() ? suffix : first;
            suffixOfAddress.put(address, chosen);
            added.values().putIfAbsent(SERVICE_ADDRESS + chosen, address);
        }
    }

    private void noteUris(String text) {
        Matcher authority = HDFS_AUTHORITY.matcher(text);
        while (authority.find()) {
            take(authority.group());
        }
    }

    private void noteKey(String key, String value) {
        if (key.startsWith(Nameservice.RPC_ADDRESS + ".")) {
            suffixOfAddress.put(value.strip(), "");
            take(key.substring(Nameservice.RPC_ADDRESS.length() + 1).split("\\.")[0]);
        } else if (key.startsWith(PROVIDER)) {
            take(key.substring(PROVIDER.length()));
        }
    }

    private void take(String name) {
        taken.add(name.toLowerCase(Locale.ROOT));
    }

    /** A URI's host cannot have an underscore, and a dot would reach into the keys of another nameservice. */
    private static String asHostName(String grid) {
        return grid.replace('_', '-').replace('.', '-');
    }
}
