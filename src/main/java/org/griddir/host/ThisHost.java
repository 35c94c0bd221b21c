package org.griddir.host;

import java.util.Map;
import java.util.Optional;
import org.griddir.confdir.ConfDirGrid;
import org.griddir.confdir.LastRendered;
import org.griddir.host.state.StartRecords;
import org.griddir.model.Failure;
import org.griddir.model.Membership;
import org.griddir.service.Catalog;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;
import org.griddir.spi.host.StateFolder;

/** Compares the host or grid that a user names with what this host is. It needs no directory. */
public final class ThisHost {
    private final Settings settings;
    private final Optional<Membership> rendered;

    /** @param settings without the flags whose values are in question */
    public ThisHost(Settings settings) {
        this.settings = settings;
        this.rendered = lastRendered(settings);
    }

    public static boolean isSameName(String one, String other) {
        return withoutFinalDot(one).equalsIgnoreCase(withoutFinalDot(other));
    }

    public void requireName(String name) {
        if (!isCalled(name) && !isSameName(name, "localhost")) {
            String own = rendered.map(Membership::host)
                    .orElseGet(() -> Identity.names(settings).get(0));
            throw Failure.usage("this command acts only on the host where it is typed, which is " + own + ", not "
                    + name + ". Run it on " + name + ", or leave out --host to act on this host.");
        }
    }

    /** A host that has never been rendered may take any name. */
    public void requireSameIdentity(String name) {
        if (rendered.isPresent() && !isCalled(name)) {
            String own = rendered.get().host();
            throw Failure.usage("this host is " + own + ", by its state dir " + settings.stateDir()
                    + ", and --host would take it for " + name + ". Run this on " + name + ", or use render --out DIR"
                    + " to see that host's files. To rename this host, set host = " + name
                    + " in griddir.conf, or GRIDDIR_HOST.");
        }
    }

    public void requireGrid(String name) {
        Optional<String> grid = rendered.map(membership -> membership.grid().name())
                .or(() -> ConfDirGrid.of(settings.confDir()))
                .or(() -> settings.get(Option.GRID));
        if (grid.isEmpty() || !grid.get().equalsIgnoreCase(name)) {
            String fact = grid.isEmpty() ? "is not known to run grid " : "runs grid " + grid.get() + ", not ";
            throw Failure.usage("this command acts only on the host where it is typed, which " + fact + name
                    + ". Run it on a host of " + name + ", or leave out --grid to act on this host.");
        }
    }

    /** Whether a daemon has been started or formatted from this state dir. */
    public boolean hasBooted() {
        StateFolder state = StateFolder.in(settings.stateDir());
        StartRecords records = new StartRecords(state);
        return state.formatRecord().exists() || Catalog.daemons().stream().anyMatch(records::exists);
    }

    // The machine's own names come last, because they take a DNS look-up.
    private boolean isCalled(String name) {
        if (rendered.isPresent() && isSameName(name, rendered.get().host())) {
            return true;
        }
        if (isSameName(name, settings.get(Option.HOST).orElse(""))) {
            return true;
        }
        Settings withoutHost = new Settings(Map.of(), settings.environment(), settings.isRoot());
        return Identity.names(withoutHost).stream().anyMatch(own -> isSameName(name, own));
    }

    // A damaged state dir must not keep daemons from being stopped, or a render from repairing it.
    private static Optional<Membership> lastRendered(Settings settings) {
        try {
            return new LastRendered(settings.stateDir()).read();
        } catch (Failure damaged) {
            return Optional.empty();
        }
    }

    private static String withoutFinalDot(String name) {
        return name.strip().replaceFirst("\\.$", "");
    }
}
