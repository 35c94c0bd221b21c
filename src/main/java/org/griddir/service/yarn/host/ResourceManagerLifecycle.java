package org.griddir.service.yarn.host;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.griddir.config.Configuration;
import org.griddir.config.KeySuffixes;
import org.griddir.hadoop.Address;
import org.griddir.model.HadoopVersion;
import org.griddir.os.ProgramResult;
import org.griddir.service.hadoop.HadoopLauncher;
import org.griddir.service.hadoop.host.HadoopLifecycle;
import org.griddir.service.hadoop.host.ManualFailover;
import org.griddir.service.yarn.JobRecovery;
import org.griddir.service.yarn.YarnCommands;
import org.griddir.spi.daemon.Launch;
import org.griddir.spi.daemon.Refresh;
import org.griddir.spi.host.LocalDaemon;
import org.griddir.spi.host.PendingTask;

/** A ResourceManager takes most changes live, and in a pair without ZooKeeper has to be made active. */
final class ResourceManagerLifecycle extends HadoopLifecycle {
    private static final String PREFIX = "yarn.resourcemanager.";
    private static final int ADMIN_PORT = 8033;
    private static final int QUEUE_COLUMN_FROM_THE_END = 5;

    private final PendingTask activation;

    ResourceManagerLifecycle(LocalDaemon local) {
        super(local, HadoopLauncher.YARN);
        this.activation = local.state().task("activate-resourcemanager", "make the resourcemanager active");
    }

    @Override
    public List<String> beforeStart(List<String> arguments) {
        Optional<String> leader = manualPair().map(ManualFailover::leader);
        if (leader.isPresent()
                && leader.equals(KeySuffixes.resourceManagerId(local.configuration()))
                && !local.hasEverStarted()) {
            activation.schedule();
        }
        return arguments;
    }

    // Both hosts only ever activate the first, so two boots at once cannot make two active.
    @Override
    public void onceRunning(boolean justStarted) {
        Optional<ManualFailover> manual = manualPair();
        if (manual.isEmpty()) {
            return;
        }
        ManualFailover pair = manual.get();
        if (activation.isPending()) {
            activation.runIfPending(local.reporter(), pair::activateUnlessOneIs);
        } else if (justStarted) {
            ProgramResult result = pair.allAnswer() ? pair.activateUnlessOneIs() : new ProgramResult(1, "");
            if (!result.succeeded()) {
                local.reporter()
                        .note("Failover is manual, so the resourcemanager is a standby until its partner boots."
                                + " To do without the partner: " + pair.commandToActivate() + result.ending());
            }
        }
    }

    @Override
    public ProgramResult refresh(Refresh refresh) {
        if (isStandby()) {
            return new ProgramResult(0, "a standby refreshes itself as it becomes active");
        }
        Launch command = tool("rmadmin", refresh.flag());
        if (refresh.kind() == Refresh.Kind.HOST_LISTS && version() == HadoopVersion.THREE) {
            // Otherwise a NodeManager that is excluded loses its containers at once.
            command = command.with("-g", "-server");
        }
        return runAsAdmin(command);
    }

    @Override
    public boolean areDrained(Set<String> queues) {
        // A standby has not seen the queues stop, so it could not take over without them.
        if (isStandby()) {
            return false;
        }
        ProgramResult applications = runAsAdmin(tool("application", "-list"));
        if (applications.succeeded() && applications.output().lines().noneMatch(line -> runsIn(queues, line))) {
            return true;
        }
        local.reporter().note("Stopped, and to be removed when their jobs have ended: " + String.join(", ", queues));
        return false;
    }

    @Override
    public ProgramResult admin(List<String> words) {
        if (words.equals(List.of(JobRecovery.QUERY))) {
            return JobRecovery.describe(local);
        }
        return super.admin(words);
    }

    /** The list may give a queue's whole path or only its end. */
    private static boolean runsIn(Set<String> queues, String applicationLine) {
        String[] cells = applicationLine.split("\t", -1);
        if (cells.length <= QUEUE_COLUMN_FROM_THE_END) {
            return false;
        }
        String used = "." + cells[cells.length - QUEUE_COLUMN_FROM_THE_END].strip();
        return queues.stream().anyMatch(queue -> ("." + queue).endsWith(used));
    }

    private boolean isStandby() {
        Optional<Launch> question = new YarnCommands(local.config()).serviceState();
        return question.isPresent()
                && runAsAdmin(question.get()).output().lines().anyMatch("standby"::equals);
    }

    /** Led by the first id. */
    private Optional<ManualFailover> manualPair() {
        Configuration configuration = local.configuration();
        List<String> ids = configuration.list(PREFIX + "ha.rm-ids");
        if (ids.isEmpty()
                || !configuration.isTrue(PREFIX + "ha.enabled")
                || !configuration.is(PREFIX + "ha.automatic-failover.enabled", "false")) {
            return Optional.empty();
        }
        SortedMap<String, Address> members = new TreeMap<>();
        for (String id : ids) {
            configuration
                    .address(PREFIX + "admin.address." + id, ADMIN_PORT)
                    .or(() -> configuration.address(PREFIX + "hostname." + id, ADMIN_PORT))
                    .ifPresent(address -> members.put(id, address));
        }
        return Optional.of(new ManualFailover(local, tool("rmadmin"), ids.get(0), members));
    }
}
