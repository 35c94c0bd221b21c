package org.griddir.service.hadoop.check;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.config.Layer;
import org.griddir.config.Property;
import org.griddir.config.Value;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.service.hadoop.HadoopCommon;
import org.griddir.spi.check.CheckedGrid;
import org.griddir.spi.check.CheckedHost;

/**
 * A key on which both ends of a connection must agree.
 *
 * @param servers the roles whose hosts take the connection
 * @param peers the roles whose hosts make it
 * @param fromClients whether clients make it too
 */
public record SharedKey(String key, List<Role> servers, List<Role> peers, boolean fromClients, Agreement agreement) {
    public interface Agreement {
        boolean holds(String key, Configuration server, Configuration peer);
    }

    private record End(String title, Configuration configuration) {}

    public static boolean sameSwitch(String key, Configuration server, Configuration peer) {
        return server.isTrue(key) == peer.isTrue(key);
    }

    /** SASL takes a level of protection that both ends list. A resolver class may choose by the peer instead. */
    public static Agreement sharedLevel(String resolverKey) {
        return (key, server, peer) -> !HadoopCommon.usesKerberos(server)
                || server.isSet(resolverKey)
                || peer.isSet(resolverKey)
                || server.list(key).isEmpty()
                || server.list(key).stream()
                        .anyMatch(level -> peer.list(key).stream().anyMatch(level::equalsIgnoreCase));
    }

    public void check(CheckedGrid grid, Problems problems) {
        List<End> others = hostsWith(peers, grid);
        if (fromClients) {
            grid.clients().values().forEach(client -> others.add(new End("clients", client)));
        }
        Collection<End> distinctPeers = distinct(others);
        for (End server : distinct(hostsWith(servers, grid))) {
            for (End peer : distinctPeers) {
                if (!agreement.holds(key, server.configuration(), peer.configuration())) {
                    report(server, peer, problems);
                    return;
                }
            }
        }
    }

    private void report(End server, End peer, Problems problems) {
        // A group's or a client's value is the one that departs from the grid's.
        End odd = layerOf(peer).compareTo(layerOf(server)) > 0 ? peer : server;
        problems.error(
                "both-ends",
                odd.configuration()
                        .get(key)
                        .map(Value::place)
                        .orElse(odd.configuration().home()),
                server.title() + " has " + valueOf(server) + ", but " + peer.title() + " would connect with "
                        + valueOf(peer) + ". Both ends need the same: set it on the grid's entry, and nowhere else.");
    }

    private Layer layerOf(End end) {
        return end.configuration().property(key).map(Property::layer).orElse(Layer.DERIVED);
    }

    private String valueOf(End end) {
        return end.configuration().get(key).map(Value::toString).orElse("no " + key);
    }

    /** One for each value, which keeps the pairs few. A value that the host decides is left out. */
    private Collection<End> distinct(List<End> ends) {
        Map<String, End> byValue = new LinkedHashMap<>();
        for (End end : ends) {
            Optional<Value> value = end.configuration().get(key);
            if (value.isEmpty() || value.get().isKnown()) {
                byValue.putIfAbsent(value.map(Value::trimmed).orElse(""), end);
            }
        }
        return byValue.values();
    }

    private static List<End> hostsWith(List<Role> roles, CheckedGrid grid) {
        List<End> ends = new ArrayList<>();
        for (Role role : roles) {
            for (CheckedHost host : grid.hostsWith(role)) {
                ends.add(new End("the " + role.title() + " on " + host.config().host(), host.configuration()));
            }
        }
        return ends;
    }
}
