package org.griddir.service.hdfs.host;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.hadoop.Address;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.model.Failure;
import org.griddir.model.Guard;
import org.griddir.os.ProgramResult;
import org.griddir.service.hdfs.HdfsAddresses;
import org.griddir.service.hdfs.HdfsCommands;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.Launch;
import org.griddir.spi.host.Lifecycle;
import org.griddir.spi.host.LocalDaemon;
import org.griddir.spi.host.PendingTask;
import org.griddir.spi.host.Safeguards;
import org.griddir.spi.host.TcpProbe;

/** Gives this host's NameNode a file system: a new one, or a copy of its partner's. Nothing is ever formatted over. */
final class NameNodeFormat implements Lifecycle.Format {
    /** What Hadoop 1 asks about each name dir that exists, even an empty one. */
    private static final Pattern QUESTION =
            Pattern.compile("Re-format filesystem in ((?:(?!\\(Y or N\\)).)*) \\? \\(Y or N\\) $");

    private final LocalDaemon nameNode;
    private final Safeguards safeguards;
    private final HdfsAddresses addresses;
    private final NameDirs dirs;
    private final FormatRecord record;
    private final Optional<Address> runningPartner;
    private final boolean isAlreadyDone;

    /** Refuses at once if the name dirs hold anything, or if the nameservice would get a second namespace. */
    NameNodeFormat(LocalDaemon nameNode, Safeguards safeguards) {
        this.nameNode = nameNode;
        this.safeguards = safeguards;
        this.addresses = new HdfsAddresses(nameNode.configuration());
        this.dirs = new NameDirs(nameNode);
        this.record = new FormatRecord(nameNode);
        this.runningPartner =
                addresses.partners().values().stream().filter(TcpProbe::answers).findFirst();
        this.isAlreadyDone = recoverInterrupted();
        if (!isAlreadyDone) {
            refuseUnlessBlank();
            if (runningPartner.isEmpty() && !safeguards.allows(Guard.SECOND_NAMESPACE)) {
                refuseSecondNamespace();
            }
        }
    }

    @Override
    public List<Daemon> prerequisites() {
        boolean formatsJournal = !isAlreadyDone && runningPartner.isEmpty();
        if (formatsJournal && nameNode.config().daemons().contains(HdfsDaemons.JOURNAL_NODE)) {
            return List.of(HdfsDaemons.JOURNAL_NODE);
        }
        return List.of();
    }

    @Override
    public void run(Optional<String> clusterId) {
        if (isAlreadyDone) {
            finish("formatted " + dirs.listed() + " in an earlier run that was interrupted");
        } else if (runningPartner.isPresent()) {
            copyFrom(runningPartner.get());
        } else {
            requireJournalNodes();
            formatAnew(formatCommand(clusterId));
        }
    }

    /** Removes what a killed run left half made. Returns whether that run has formatted today's name dirs whole. */
    private boolean recoverInterrupted() {
        FormatRecord.Stage stage = record.awaitInterrupted();
        if (stage == FormatRecord.Stage.PARTIAL && undo()) {
            nameNode.reporter().note("Cleared the name dirs of a format that was interrupted.");
        }
        return stage == FormatRecord.Stage.COMPLETE
                && Set.copyOf(nameNode.storageDirs()).equals(Set.copyOf(record.dirs()));
    }

    private void refuseSecondNamespace() {
        String lift = " To make a new, empty namespace all the same, add " + Guard.SECOND_NAMESPACE.flag() + ".";
        Optional<String> evidence;
        try {
            evidence = new KnownNamespace(nameNode, safeguards).find();
        } catch (Failure outage) {
            throw Failure.unreadable(
                    "cannot read the grid's history, which tells whether this nameservice has a namespace: "
                            + outage.getMessage() + "\nTry again when the directory answers." + lift);
        }
        if (evidence.isPresent()) {
            String standby = addresses.partners().isEmpty()
                    ? ""
                    : " To prepare a standby, boot its partner and run griddir format here again.";
            throw Failure.wrong("this nameservice already has a namespace: " + evidence.get()
                    + ". A format would make a second one without its files. " + KnownNamespace.REMEDY + standby
                    + lift);
        }
    }

    private void refuseUnlessBlank() {
        Optional<String> unmounted = nameNode.unmountedStorage();
        if (unmounted.isPresent()) {
            throw Failure.wrong(unmounted.get());
        }
        if (!dirs.unlocated().isEmpty()) {
            throw Failure.wrong("cannot tell where the name dir \""
                    + dirs.unlocated().get(0) + "\" is, nor that it is empty. Write it as an absolute path.");
        }
        List<Path> occupied = dirs.occupied();
        if (!occupied.isEmpty()) {
            throw Failure.wrong(occupied.get(0) + " is not empty, or " + nameNode.userName()
                    + " cannot look into it, and griddir formats only empty directories."
                    + " If the NameNode is already formatted, run: griddir boot");
        }
        if (nameNode.isRunning()) {
            throw Failure.wrong(
                    "the NameNode is running, though its name dirs are empty. See whether they have changed.");
        }
    }

    private void copyFrom(Address partner) {
        begin();
        Launch copy = new HdfsCommands(nameNode.config()).tool("namenode", "-bootstrapStandby", "-nonInteractive");
        ProgramResult result = nameNode.program(copy).run();
        if (!result.succeeded()) {
            throw undoAfter("could not copy the file system from the NameNode at " + partner + "." + result.ending());
        }
        finish("formatted as a standby, with a copy from " + partner);
    }

    // Hadoop asks every JournalNode whether it holds data, and formats only if all answer that they do not.
    private void requireJournalNodes() {
        String silent = addresses.journalNodes().stream()
                .filter(node -> !TcpProbe.answers(node))
                .map(Address::toString)
                .collect(joining(", "));
        if (!silent.isEmpty()) {
            throw Failure.wrong("every JournalNode must be running, but there is no answer from " + silent
                    + ". There, run: griddir boot journalnode");
        }
    }

    /** Never forced, so Hadoop itself refuses what holds data. Hadoop 1 asks the {@link #QUESTION} instead. */
    private Launch formatCommand(Optional<String> clusterId) {
        HostConfig config = nameNode.config();
        Launch format = new HdfsCommands(config).tool("namenode", "-format");
        if (!HadoopFeature.HIGH_AVAILABILITY.isIn(config.version())) {
            return format;
        }
        String id = clusterId.orElseGet(() -> ClusterId.of(config.grid().name(), addresses));
        return format.with("-clusterid", id, "-nonInteractive");
    }

    private void formatAnew(Launch format) {
        begin();
        // Beforehand, because the format goes on even if griddir is killed.
        FirstBoot firstBoot = new FirstBoot(nameNode);
        firstBoot.tasksAfterFormat().forEach(PendingTask::schedule);
        ProgramResult result = nameNode.program(format).run(this::answer);
        if (!result.succeeded()) {
            throw undoAfter(whyNot(result) + result.ending());
        }
        finish("formatted " + dirs.listed());
        firstBoot.makeZnode();
    }

    private void begin() {
        nameNode.prepareStorage();
        record.write(nameNode.storageDirs());
    }

    private void finish(String result) {
        safeguards.recordUse(nameNode.daemon());
        record.delete();
        nameNode.reporter().result(nameNode.daemon(), result);
    }

    private Failure undoAfter(String cause) {
        return Failure.wrong(undo() ? cause : cause + "\nIts files could not be removed from " + dirs.listed() + ".");
    }

    private boolean undo() {
        new FirstBoot(nameNode).tasksAfterFormat().forEach(PendingTask::cancel);
        return record.undo();
    }

    /** Agrees only for a folder that was seen to be empty: JVM options can send Hadoop to another. */
    private String answer(String output) {
        Matcher question = QUESTION.matcher(output);
        if (!question.find()) {
            return "";
        }
        boolean wasSeenEmpty =
                nameNode.storageDirs().stream().anyMatch(dir -> dir.toString().equals(question.group(1)));
        return wasSeenEmpty ? "Y\n" : "N\n";
    }

    private String whyNot(ProgramResult result) {
        if (!result.output().contains("data appears to exist")) {
            return "Hadoop did not format the NameNode.";
        }
        String remedy = KnownNamespace.REMEDY;
        if (!addresses.partners().isEmpty()) {
            String partners =
                    addresses.partners().values().stream().map(Address::host).collect(joining(" or "));
            remedy = "Boot the NameNode that is formatted (" + partners
                    + "), then run griddir format here again to copy it.";
        }
        return "the shared journal already holds a file system, and griddir erases none. " + remedy
                + " If no NameNode has ever run, an interrupted format left it: move it away on each JournalNode.";
    }
}
