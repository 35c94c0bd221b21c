package org.griddir.host;

import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.griddir.daemon.DaemonStatus;
import org.griddir.daemon.Daemons;
import org.griddir.daemon.GridHistory;
import org.griddir.daemon.HostLock;
import org.griddir.daemon.Refresher;
import org.griddir.daemon.UsedStorage;
import org.griddir.model.Failure;
import org.griddir.model.GridSource;
import org.griddir.os.Stopwatch;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.Reporter;

/** Keeps the conf dir current, and refreshes live what Hadoop can. It never starts or stops a daemon. */
public final class Watch {
    private static final Duration GLANCE = Duration.ofMillis(100);
    private static final Duration SHORTEST_REST = Duration.ofSeconds(1);

    private final Settings settings;
    private final Supplier<GridSource> sources;
    private final GridHistory history;
    private final Repeats repeats;
    private final Reporter progress;
    private final Refresher refresher;
    private final RackQuestions questions;

    public Watch(Settings settings, Supplier<GridSource> sources, GridHistory history, Reporter progress) {
        this.settings = settings;
        this.sources = sources;
        this.history = history;
        this.repeats = new Repeats(progress.notes());
        this.progress = new Reporter(progress.results(), repeats);
        this.refresher = new Refresher(settings, this.progress);
        this.questions = new RackQuestions(HostFiles.layoutOf(settings).pidRoot());
    }

    /** Until the thread is interrupted. Nothing that goes wrong in the directory or in Hadoop ends it. */
    public void run(Duration interval) {
        while (!Thread.currentThread().isInterrupted()) {
            List<FileTime> asked = questions.askedAt();
            try {
                once();
                questions.announceWatch();
            } catch (Failure failure) {
                if (failure.kind() == Failure.Kind.USAGE) {
                    throw failure;
                }
                repeats.accept(failure.getMessage());
            }
            repeats.endRound();
            rest(interval, asked);
        }
    }

    /** One poll. It fails if a refresh does, after it has tried all the others. */
    public void once() {
        HostLock.holding(settings, repeats, () -> {
            Instant began = Instant.now();
            HostFiles files = read();
            Daemons daemons = new Daemons(settings, progress);
            UsedStorage storage = StorageGuard.read(settings, files.config(), history, progress);
            storage.save();
            daemons.takeOver(() -> StorageGuard.lastRendered(settings));
            boolean refreshed = refresher.bringUpTo(files.config(), config -> install(files, config, began));
            daemons.status(List.of(), Optional.of(files.config())).stream()
                    .filter(status -> status.state() == DaemonStatus.State.STALE)
                    .forEach(status -> repeats.accept("The " + status.daemon().name() + " is stale."));
            for (Daemon daemon : files.config().daemons()) {
                storage.refusalOf(daemon)
                        .ifPresent(
                                reason -> repeats.accept("The " + daemon.name() + " will not start again: " + reason));
            }
            if (!refreshed) {
                throw Failure.wrong("a refresh failed, and stays due.");
            }
        });
    }

    private HostFiles read() {
        try (GridSource source = sources.get()) {
            return HostFiles.read(settings, source, repeats);
        }
    }

    private void install(HostFiles files, HostConfig config, Instant readAt) {
        if (files.install(config)) {
            progress.results()
                    .accept("wrote " + settings.confDir()
                            + config.grid()
                                    .revision()
                                    .map(revision -> " from revision " + revision)
                                    .orElse(""));
        }
        if (!files.isFromSavedCopy()) {
            questions.answerUpTo(readAt);
        }
    }

    // The interval varies, so that hosts that booted together do not ask together.
    private void rest(Duration interval, List<FileTime> asked) {
        Duration jittered = Duration.ofMillis(
                (long) (interval.toMillis() * ThreadLocalRandom.current().nextDouble(0.75, 1.25)));
        Stopwatch resting = new Stopwatch();
        while (!resting.isPast(jittered)
                && !Thread.currentThread().isInterrupted()
                && !(resting.isPast(SHORTEST_REST) && !questions.askedAt().equals(asked))) {
            LockSupport.parkNanos(GLANCE.toNanos());
        }
    }
}
