package org.griddir.model;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The rules by which a name finds its grid, the same for every {@link GridSource}. */
public final class Lookup {
    private Lookup() {}

    /** The known grid that a typed name means, as that grid spells itself. */
    public static String gridNamed(String typed, Collection<String> known) {
        for (String name : known) {
            if (name.equalsIgnoreCase(typed)) {
                return name;
            }
        }
        String others = known.isEmpty() ? " No grid can be seen at all." : " The grids are: " + listed(known);
        throw Failure.unreadable(
                Failure.Reason.MISSING,
                "there is no grid \"" + typed + "\"." + Names.didYouMean(typed, known) + others);
    }

    /** A host's name and the grid that lists it. */
    public record Listing(String host, String grid) {}

    /**
     * The first of a host's names that a grid lists.
     *
     * @param searched the grids in question
     * @param gridsListing the grids that list a given name
     */
    public static Listing host(
            List<String> names, Collection<String> searched, Function<String, Collection<String>> gridsListing) {
        if (searched.isEmpty()) {
            throw Failure.unreadable(
                    "no grid can be seen. Check the base DN, and that this account may read below it.");
        }
        for (String name : names) {
            List<String> grids = gridsListing.apply(name).stream()
                    .filter(searched::contains)
                    .distinct()
                    .toList();
            if (grids.size() > 1) {
                throw Failure.wrong(name + " is in several grids: " + listed(grids) + ". Choose one with --grid.");
            }
            if (grids.size() == 1) {
                return new Listing(name.toLowerCase(Locale.ROOT), grids.get(0));
            }
        }
        throw Failure.unlisted(
                "no group of grid " + listed(searched) + " lists this host. Names tried: " + String.join(", ", names)
                        + ". Add one as a hostname of a group, or give the listed name with --host.");
    }

    private static String listed(Collection<String> grids) {
        return grids.stream().sorted(Names.NATURAL).collect(joining(", "));
    }
}
