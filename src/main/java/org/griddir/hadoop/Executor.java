package org.griddir.hadoop;

import java.util.List;
import java.util.Optional;

/**
 * The setuid program through which a worker runs tasks as their own users.
 *
 * @param classKey the key that turns it on, when its value ends in {@code className}
 * @param agreedKeys those that its .cfg must repeat, if it has them
 */
public record Executor(
        String program,
        String configFile,
        String classKey,
        String className,
        String groupKey,
        List<String> agreedKeys) {
    public static Optional<Executor> of(Daemon daemon) {
        if (daemon == Daemon.TASK_TRACKER) {
            return Optional.of(new Executor(
                    "task-controller",
                    "taskcontroller.cfg",
                    "mapred.task.tracker.task-controller",
                    "LinuxTaskController",
                    "mapreduce.tasktracker.group",
                    List.of("mapred.local.dir")));
        }
        return Optional.of(new Executor(
                        "container-executor",
                        "container-executor.cfg",
                        "yarn.nodemanager.container-executor.class",
                        "LinuxContainerExecutor",
                        "yarn.nodemanager.linux-container-executor.group",
                        List.of("yarn.nodemanager.local-dirs", "yarn.nodemanager.log-dirs")))
                .filter(executor -> daemon == Daemon.NODE_MANAGER);
    }
}
