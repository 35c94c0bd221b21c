package org.griddir.inspect;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.griddir.confdir.LocalDir;
import org.griddir.hadoop.Keys;
import org.griddir.host.HostHardware;
import org.griddir.host.Identity;
import org.griddir.model.Failure;
import org.griddir.model.GridSource;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Membership;
import org.griddir.model.Names;
import org.griddir.model.Problem;
import org.griddir.model.Problems;
import org.griddir.model.Quotes;
import org.griddir.resolve.LocalLayer;
import org.griddir.resolve.Machine;
import org.griddir.resolve.Resolver;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.HostConfig;

/**
 * Why one host has the values that it has.
 *
 * @param unset the key that was asked for, if nothing sets it
 * @param problems what could not be resolved; the values are then as far as resolving got
 */
public record Explanation(HostConfig config, List<TracedValue> values, Optional<Unset> unset, List<Problem> problems) {
    /** A key that is left to Hadoop. */
    public record Unset(String key, Optional<String> hadoopsDefault) {}

    public static Explanation of(GridSource source, Settings settings, String host, Consumer<String> notes) {
        Membership membership = find(source, settings.get(Option.GRID), host.replaceFirst("\\.$", ""));
        Problems problems = new Problems();
        HostConfig config = Resolver.resolve(
                membership.grid(), membership.host(), machineOf(membership, settings, notes), problems);
        return new Explanation(config, TracedValue.allOf(config), Optional.empty(), problems.list());
    }

    /** Only what answers to a key, a variable or a file's name. */
    public Explanation only(String asked) {
        HadoopVersion version = config.version();
        List<TracedValue> found =
                values.stream().filter(value -> value.answersTo(asked, version)).toList();
        if (!found.isEmpty()) {
            return new Explanation(config, found, Optional.empty(), problems);
        }
        String key = Keys.spell(asked, version);
        if (!Keys.known(version).contains(key)) {
            String amongSet = Names.didYouMean(
                    asked, values.stream().map(TracedValue::name).toList());
            throw Failure.wrong("nothing sets " + Quotes.of(asked) + " on " + config.host() + ", and Hadoop " + version
                    + " has no default for it."
                    + (amongSet.isEmpty() ? Names.didYouMean(asked, Keys.known(version)) : amongSet));
        }
        return new Explanation(config, List.of(), Optional.of(new Unset(key, Keys.defaultOf(key, version))), problems);
    }

    private static Membership find(GridSource source, Optional<String> grid, String host) {
        try {
            return source.forHost(List.of(host), grid);
        } catch (Failure failure) {
            if (failure.kind() != Failure.Kind.UNLISTED) {
                throw failure;
            }
            List<String> searched = GridChoice.namedOrAll(source, grid);
            List<String> listed = searched.stream()
                    .flatMap(name -> source.whole(name).hosts().names().stream())
                    .toList();
            throw Failure.unlisted("no group of grid " + String.join(" or ", searched) + " lists " + Quotes.of(host)
                    + "." + guess(host, listed));
        }
    }

    private static String guess(String host, List<String> listed) {
        String lower = host.toLowerCase(Locale.ROOT);
        return listed.stream()
                .filter(name -> name.startsWith(lower + ".") || lower.startsWith(name + "."))
                .findFirst()
                .map(name -> " Did you mean " + Quotes.of(name) + "?")
                .orElseGet(() -> Names.didYouMean(host, listed));
    }

    private static Machine machineOf(Membership membership, Settings settings, Consumer<String> notes) {
        if (!Identity.names(settings).contains(membership.host())) {
            return Machine.ELSEWHERE;
        }
        return new Machine(
                settings.confDir().toString(),
                () -> Optional.of(HostHardware.read()),
                localLayer(membership, settings, notes));
    }

    // The local dir holds secrets, so an ordinary user may well be kept out of it.
    private static LocalLayer localLayer(Membership membership, Settings settings, Consumer<String> notes) {
        try {
            return LocalDir.read(settings.localDir(), settings.confDir(), HadoopVersion.of(membership.grid()), notes)
                    .layer();
        } catch (Failure unreadable) {
            notes.accept("the local dir is left out: " + unreadable.getMessage());
            return LocalLayer.EMPTY;
        }
    }
}
