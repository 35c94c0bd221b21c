package org.griddir.host;

import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.griddir.host.daemon.DaemonStatus;
import org.griddir.host.daemon.Daemons;
import org.griddir.host.daemon.Refresher;
import org.griddir.host.state.HostLock;
import org.griddir.host.storage.UsedStorage;
import org.griddir.model.Failure;
import org.griddir.model.GridSource;
import org.griddir.os.Stopwatch;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.Reporter;
import org.griddir.spi.host.GridHistory;

/** Keeps the conf dir current, and refreshes live what Hadoop can. It never starts or stops a daemon. */
public final class Watch {
    private static final Duration CHECK_FOR_QUESTIONS = Duration.ofMillis(100);
    private static final Duration SHORTEST_SLEEP = Duration.ofSeconds(1);

    private final Settings settings;
    private final Supplier<GridSource> sources;
    private final GridHistory history;
    private final NewNotes newNotes;
    private final Reporter reporter;
    private final Refresher refresher;
    private final RackQuestions questions;

    public Watch(Settings settings, Supplier<GridSource> sources, GridHistory history, Reporter reporter) {
        this.settings = settings;
        this.sources = sources;
        this.history = history;
        this.newNotes = new NewNotes(reporter.notes());
        this.reporter = new Reporter(reporter.results(), newNotes);
        this.refresher = new Refresher(settings, this.reporter);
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
                newNotes.accept(failure.getMessage());
            }
            newNotes.endRound();
            sleep(interval, asked);
        }
    }

    /** One poll. It fails if a refresh does, after it has tried all the others. */
    public void once() {
        HostLock.holding(settings, newNotes, () -> {
            Instant began = Instant.now();
            HostFiles files = read();
            Daemons daemons = new Daemons(settings, reporter);
            Optional<HostConfig> lastRendered = files.previous();
            UsedStorage storage = new UsedStorage(settings, files.config(), lastRendered, reporter);
            storage.checkAllowances(history);
            storage.save();
            daemons.takeOver(daemons.running(), lastRendered);
            boolean refreshed = refresher.bringUpTo(files.config(), config -> install(files, config, began));
            for (DaemonStatus status : daemons.status(List.of(), Optional.of(files.config()))) {
                String name = status.daemon().name();
                if (status.state() == DaemonStatus.State.STALE) {
                    newNotes.accept("The " + name + " is stale.");
                }
                storage.refusalOf(status.daemon())
                        .ifPresent(reason -> newNotes.accept("The " + name + " will not start again: " + reason));
            }
            if (!refreshed) {
                throw Failure.wrong("a refresh failed, and stays due.");
            }
        });
    }

    private HostFiles read() {
        try (GridSource source = sources.get()) {
            return HostFiles.read(settings, source, newNotes);
        }
    }

    private void install(HostFiles files, HostConfig config, Instant readAt) {
        if (files.install(config)) {
            reporter.results()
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
    private void sleep(Duration interval, List<FileTime> asked) {
        Duration jittered = Duration.ofMillis(
                (long) (interval.toMillis() * ThreadLocalRandom.current().nextDouble(0.75, 1.25)));
        Stopwatch sleeping = new Stopwatch();
        while (!sleeping.isPast(jittered)
                && !Thread.currentThread().isInterrupted()
                && !(sleeping.isPast(SHORTEST_SLEEP) && !questions.askedAt().equals(asked))) {
            LockSupport.parkNanos(CHECK_FOR_QUESTIONS.toNanos());
        }
    }
}
