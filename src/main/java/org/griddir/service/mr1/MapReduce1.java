package org.griddir.service.mr1;

import java.util.List;
import java.util.Optional;
import org.griddir.config.ConfFile;
import org.griddir.hadoop.KeyPattern;
import org.griddir.model.HadoopVersion;
import org.griddir.service.hadoop.MapReduce;
import org.griddir.service.mr1.check.Mr1Checks;
import org.griddir.service.mr1.host.Mr1Lifecycles;
import org.griddir.spi.Service;
import org.griddir.spi.check.Checks;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.host.Lifecycles;
import org.griddir.spi.importer.ImportRules;
import org.griddir.spi.resolve.JobSystem;
import org.griddir.spi.resolve.Resolution;
import org.griddir.spi.schema.Attributes;

/** MapReduce on Hadoop 1. */
public final class MapReduce1 implements Service {
    private static final KeyPattern HOST_ONLY_KEYS =
            KeyPattern.of("mapred\\.hosts(\\.exclude)?", "mapreduce\\.jobtracker\\.hosts\\..*filename");

    @Override
    public List<Daemon> daemons() {
        return Mr1Daemons.ALL;
    }

    @Override
    public List<ConfFile> files(HadoopVersion version) {
        if (!Mr1Roles.JOB_TRACKER.existsIn(version)) {
            return List.of();
        }
        return List.of(
                MapReduce.siteFile(),
                ConfFile.of(MapReduce.SITE_FILE, ConfFile.Syntax.SITE_XML, "io.map.index.skip"),
                ConfFile.of("capacity-scheduler.xml", ConfFile.Syntax.HADOOP_XML, "mapred.capacity-scheduler.*"),
                ConfFile.of(
                        "mapred-queue-acls.xml",
                        ConfFile.Syntax.HADOOP_XML,
                        "mapred.queue.*.acl-submit-job",
                        "mapred.queue.*.acl-administer-jobs",
                        "mapred.queue.*.state"));
    }

    @Override
    public Optional<JobSystem> jobSystem() {
        return Optional.of(new JobSystem(
                Mr1Roles.JOB_TRACKER,
                Mr1Roles.TASK_TRACKER,
                List.of(JobTrackerDerivation.ADDRESS),
                "mapred-job-tracker",
                new SlotFormulas()));
    }

    @Override
    public void publish(Resolution resolution) {
        resolution
                .jobMaster(Mr1Roles.JOB_TRACKER)
                .ifPresent(group -> resolution.publish(group, Mr1Daemons.JOB_TRACKER));
    }

    @Override
    public void derive(Resolution resolution) {
        if (Mr1Roles.JOB_TRACKER.existsIn(resolution.version())) {
            resolution.jobMaster().ifPresent(new JobTrackerDerivation(resolution)::derive);
            MapReduce.deriveSlowStart(resolution);
        }
    }

    @Override
    public KeyPattern hostOnlyKeys() {
        return HOST_ONLY_KEYS;
    }

    @Override
    public Checks checks() {
        return new Mr1Checks();
    }

    @Override
    public Lifecycles lifecycles() {
        return new Mr1Lifecycles();
    }

    @Override
    public ImportRules importRules() {
        return new Mr1ImportRules();
    }

    @Override
    public Attributes attributes() {
        return new Mr1Attributes();
    }
}
