package org.griddir.service.mr1;

import java.util.List;
import java.util.Map;
import org.griddir.model.Role;
import org.griddir.spi.schema.Attributes;
import org.griddir.spi.schema.TypedAttribute;
import org.griddir.spi.schema.ValueForm;

/** The typed attributes of MapReduce on Hadoop 1. */
public final class Mr1Attributes implements Attributes {
    private static final Map<String, String> SCHEDULERS = Map.of(
            "capacity", "org.apache.hadoop.mapred.CapacityTaskScheduler",
            "fair", "org.apache.hadoop.mapred.FairScheduler",
            "fifo", "org.apache.hadoop.mapred.JobQueueTaskScheduler");

    @Override
    public List<TypedAttribute> typed() {
        Role master = Mr1Roles.JOB_TRACKER;
        Role worker = Mr1Roles.TASK_TRACKER;
        return List.of(
                TypedAttribute.of(40, "mapred.reduce.tasks", ValueForm.COUNT).on(master),
                TypedAttribute.of(41, "mapred.reduce.slowstart.completed.maps", ValueForm.TEXT)
                        .on(master),
                TypedAttribute.of(42, "mapred.queue.names", ValueForm.LIST).on(master),
                TypedAttribute.of(43, "mapred.jobtracker.taskScheduler", ValueForm.CLASS_NAME)
                        .on(master)
                        .withShortNames(SCHEDULERS),
                TypedAttribute.of(44, "mapred.system.dir", ValueForm.TEXT).on(master),
                TypedAttribute.of(45, "mapred.job.tracker", ValueForm.JOB_MASTER)
                        .on(worker)
                        .referringTo(master),
                TypedAttribute.of(46, "mapred.local.dir", ValueForm.LIST).on(worker),
                TypedAttribute.of(47, "mapred.tasktracker.map.tasks.maximum", ValueForm.COUNT)
                        .on(worker),
                TypedAttribute.of(48, "mapred.tasktracker.reduce.tasks.maximum", ValueForm.COUNT)
                        .on(worker));
    }
}
