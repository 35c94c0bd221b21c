package org.griddir.service.hadoop;

import org.griddir.config.ConfFile;
import org.griddir.model.Declarations;
import org.griddir.model.Grid;
import org.griddir.model.Origin;
import org.griddir.model.TuningPolicy;
import org.griddir.spi.resolve.Resolution;

/** What MapReduce has in common on a JobTracker and on YARN. */
public final class MapReduce {
    public static final String SITE_FILE = "mapred-site.xml";

    /** The job defaults that a job master's group passes on to its clients. */
    public static final String JOB_DEFAULTS = "mapreduce\\.job\\.(reduces|reduce\\.slowstart\\.completedmaps)";

    private MapReduce() {}

    public static ConfFile siteFile() {
        return ConfFile.of(
                SITE_FILE,
                ConfFile.Syntax.SITE_XML,
                "mapred.*",
                "mapreduce.*",
                "yarn.app.mapreduce.*",
                "hadoop.job.history.*",
                "hadoop.pipes.*",
                "hadoop.rpc.socket.factory.class.JobSubmissionProtocol",
                "io.sort.*",
                "job.end.*",
                "jobclient.*",
                "keep.failed.task.files",
                "keep.task.files.pattern",
                "map.sort.class",
                "min.num.spills.for.combine",
                "tasktracker.*");
    }

    /** On a tuned grid, a client's reducers start late. */
    public static void deriveSlowStart(Resolution resolution) {
        Grid grid = resolution.grid();
        if (resolution.isClient()
                && (isTuned(grid.declarations())
                        || grid.groups().stream().anyMatch(group -> isTuned(group.declarations())))) {
            resolution.derive(
                    "mapred.reduce.slowstart.completed.maps",
                    "0.8",
                    new Origin.Rule("early reducers would hold the large slots of a tuned grid", grid.place()));
        }
    }

    private static boolean isTuned(Declarations declarations) {
        return declarations.tuning().orElse(TuningPolicy.OFF) != TuningPolicy.OFF;
    }
}
