package org.griddir.change;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.StreamSupport;
import org.griddir.config.Configuration;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HostSet;
import org.griddir.model.Role;
import org.griddir.spi.change.ChangeContext;
import org.griddir.spi.daemon.HostConfig;
import org.jspecify.annotations.Nullable;

/** A grid before and after a change, as the planner and the services' rules see it. */
final class GridUpdate implements ChangeContext {
    private final Grid before;
    private final Grid after;
    private final Iterable<Grid> older;
    private @Nullable List<Cohort> cohorts;

    GridUpdate(Grid before, Grid after, Iterable<Grid> older) {
        this.before = before;
        this.after = after;
        this.older = older;
    }

    @Override
    public Grid before() {
        return before;
    }

    @Override
    public Grid after() {
        return after;
    }

    @Override
    public Iterable<Grid> older() {
        return older;
    }

    @Override
    public Optional<Configuration> configurationBefore(String host) {
        return transitionOf(host).before().map(HostConfig::configuration);
    }

    @Override
    public Optional<Configuration> configurationAfter(String host) {
        return transitionOf(host).after().map(HostConfig::configuration);
    }

    @Override
    public Optional<Configuration> clientConfiguration(Grid grid) {
        return ClientEffects.configurationOf(grid, Optional.empty());
    }

    @Override
    public HostSet losing(Role role) {
        return hostsOnlyIn(before.groupsWith(role), after.groupsWith(role));
    }

    /** The same change, as if the hosts had never been excluded. */
    GridUpdate withInService(HostSet hosts) {
        if (hosts.isEmpty()) {
            return this;
        }
        Iterable<Grid> olderGrids = () -> StreamSupport.stream(older.spliterator(), false)
                .map(grid -> withInService(grid, hosts))
                .iterator();
        return new GridUpdate(withInService(before, hosts), withInService(after, hosts), olderGrids);
    }

    private static Grid withInService(Grid grid, HostSet hosts) {
        return grid.withExcluded(grid.excluded().without(hosts));
    }

    HostSet gaining(Role role) {
        return hostsOnlyIn(after.groupsWith(role), before.groupsWith(role));
    }

    List<Cohort> cohorts() {
        if (cohorts == null) {
            cohorts = Cohort.all(Optional.of(before), after);
        }
        return cohorts;
    }

    private Transition transitionOf(String host) {
        for (Cohort cohort : cohorts()) {
            if (cohort.hosts().contains(host)) {
                return cohort.transitionOf(host);
            }
        }
        return new Transition(Optional.empty(), Optional.empty());
    }

    /** It sorts only the result, and skips the groups whose hosts are the same on both sides, as most are. */
    static HostSet hostsOnlyIn(List<Group> groups, List<Group> others) {
        Map<String, HostSet> otherHosts = new HashMap<>();
        for (Group other : others) {
            otherHosts.put(other.name(), other.hosts());
        }
        Set<String> hosts = new LinkedHashSet<>();
        for (Group group : groups) {
            if (!group.hosts().equals(otherHosts.get(group.name()))) {
                hosts.addAll(group.hosts().names());
            }
        }
        if (!hosts.isEmpty()) {
            for (Group other : others) {
                other.hosts().names().forEach(hosts::remove);
            }
        }
        return HostSet.of(hosts);
    }
}
