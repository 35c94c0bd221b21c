package org.griddir.model;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Whole grids in memory, as read from LDIF files. */
public record Grids(List<Grid> all) implements GridSource {
    public Grids {
        all = all.stream().sorted(Comparator.comparing(Grid::name)).toList();
    }

    @Override
    public Membership forHost(List<String> names, Optional<String> grid) {
        List<String> searched = grid.map(name -> List.of(whole(name).name())).orElseGet(this::gridNames);
        Lookup.Listing listing = Lookup.host(names, searched, this::gridsListing);
        return new Membership(whole(listing.grid()), listing.host());
    }

    @Override
    public Grid forClient(String grid) {
        return whole(grid);
    }

    @Override
    public WholeGrid whole(String grid) {
        List<String> names = gridNames();
        return WholeGrid.of(all.get(names.indexOf(Lookup.gridNamed(grid, names))));
    }

    /** Sorted by name. */
    public List<WholeGrid> list() {
        return all.stream().map(WholeGrid::of).toList();
    }

    @Override
    public List<String> gridNames() {
        return all.stream().map(Grid::name).toList();
    }

    private List<String> gridsListing(String host) {
        return all.stream()
                .filter(grid -> !grid.groupsOf(host).isEmpty())
                .map(Grid::name)
                .toList();
    }
}
