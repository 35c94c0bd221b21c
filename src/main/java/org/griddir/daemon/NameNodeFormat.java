package org.griddir.daemon;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import org.griddir.hadoop.Address;
import org.griddir.model.Failure;
import org.griddir.model.Guard;
import org.griddir.os.ProgramResult;
import org.griddir.service.hadoop.HadoopLauncher;
import org.griddir.service.hdfs.HdfsAddresses;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.Launch;
import org.griddir.spi.daemon.Reporter;

/** Gives this host's NameNode a file system: a new one, or a copy of its partner's. Nothing is ever formatted over. */
public final class NameNodeFormat {
    private static final Daemon NAME_NODE = HdfsDaemons.NAME_NODE;

    private final Host host;
    private final Safeguards safeguards;
    private final FormatIntent intent;
    private final Optional<Address> partner;
    private final boolean isAlreadyDone;

    /** Refuses at once if the name dirs hold anything, or if the nameservice would get a second namespace. */
    public NameNodeFormat(Settings settings, HostConfig config, Safeguards safeguards, Reporter progress) {
        if (!config.daemons().contains(NAME_NODE)) {
            throw Failure.wrong(config.host() + " is not a NameNode of grid "
                    + config.grid().name() + ". Run format on: " + config.grid().hostsWith(HdfsRoles.NAME_NODE));
        }
        this.host = Host.of(settings, config, progress);
        this.safeguards = safeguards;
        this.intent = new FormatIntent(host);
        this.partner = host.peers().partners().values().stream()
                .filter(HdfsAddresses::answers)
                .findFirst();
        this.isAlreadyDone = recoverInterrupted();
        if (!isAlreadyDone) {
            refuseUnlessBlank();
            if (partner.isEmpty() && !safeguards.allowed().contains(Guard.SECOND_NAMESPACE)) {
                refuseSecondNamespace();
            }
        }
    }

    public void run(Optional<String> clusterId) {
        host.prepareScripts(NAME_NODE);
        if (isAlreadyDone) {
            finish("formatted " + host.nameDirs().listed() + " in an earlier run that was interrupted");
        } else if (partner.isPresent()) {
            copyFrom(partner.get());
        } else {
            requireJournalNodes();
            formatAnew(Launch.format(
                    host.config().version(),
                    () -> clusterId.orElseGet(
                            () -> ClusterId.of(host.config().grid().name(), host.peers()))));
        }
        host.progress().note("Start it with: griddir boot");
    }

    /** Removes what a killed run left half made. Returns whether that run has formatted today's name dirs whole. */
    private boolean recoverInterrupted() {
        FormatIntent.Stage stage = intent.awaitInterrupted();
        if (stage == FormatIntent.Stage.PARTIAL && undo()) {
            host.progress().note("Cleared the name dirs of a format that was interrupted.");
        }
        Set<Path> dirs = host.nameDirs().folders().stream().map(Folder::path).collect(toSet());
        return stage == FormatIntent.Stage.COMPLETE && dirs.equals(Set.copyOf(intent.dirs()));
    }

    private void refuseSecondNamespace() {
        String lift = " To make a new, empty namespace all the same, add " + Guard.SECOND_NAMESPACE.flag() + ".";
        Optional<String> sign;
        try {
            sign = new KnownNamespace(host.settings(), host.config(), safeguards).find();
        } catch (Failure outage) {
            throw Failure.unreadable(
                    "cannot read the grid's history, which tells whether this nameservice has a namespace: "
                            + outage.getMessage() + "\nTry again when the directory answers." + lift);
        }
        if (sign.isPresent()) {
            String standby = host.peers().partners().isEmpty()
                    ? ""
                    : " To prepare a standby, boot its partner and run griddir format here again.";
            throw Failure.wrong("this nameservice already has a namespace: " + sign.get()
                    + ". A format would make a second one without its files. " + KnownNamespace.REMEDY + standby
                    + lift);
        }
    }

    private void refuseUnlessBlank() {
        NameDirs dirs = host.nameDirs();
        dirs.refuseUnmounted();
        if (!dirs.unlocated().isEmpty()) {
            throw Failure.wrong("cannot tell where the name dir \""
                    + dirs.unlocated().get(0) + "\" is, nor that it is empty. Write it as an absolute path.");
        }
        List<Path> occupied = dirs.occupied();
        if (!occupied.isEmpty()) {
            throw Failure.wrong(
                    occupied.get(0) + " is not empty, or " + dirs.owner().name()
                            + " cannot look into it, and griddir formats only empty directories. If the NameNode is already formatted, run: griddir boot");
        }
        if (!host.daemons().launched(NAME_NODE).isEmpty()) {
            throw Failure.wrong(
                    "the NameNode is running, though its name dirs are empty. See whether they have changed.");
        }
    }

    private void copyFrom(Address partner) {
        begin();
        ProgramResult outcome = host.scripts(NAME_NODE)
                .run(HadoopLauncher.HDFS.tool(
                        host.config().version(), "namenode", "-bootstrapStandby", "-nonInteractive"));
        if (!outcome.succeeded()) {
            throw undoAfter("could not copy the file system from the NameNode at " + partner + "." + outcome.ending());
        }
        finish("formatted as a standby, with a copy from " + partner);
    }

    // Hadoop asks every JournalNode whether it holds data, and formats only if all answer that they do not.
    private void requireJournalNodes() {
        if (host.config().daemons().contains(HdfsDaemons.JOURNAL_NODE)) {
            new Starter(host, safeguards).start(List.of(HdfsDaemons.JOURNAL_NODE), List.of());
        }
        List<Address> silent = host.peers().journalNodes().stream()
                .filter(node -> !HdfsAddresses.answers(node))
                .toList();
        if (!silent.isEmpty()) {
            throw Failure.wrong("every JournalNode must be running, but there is no answer from "
                    + silent.stream().map(Address::toString).collect(joining(", "))
                    + ". There, run: griddir boot journalnode");
        }
    }

    private void formatAnew(Launch format) {
        begin();
        // Beforehand, because the format goes on even if griddir is killed.
        Chores chores = new Chores(host);
        chores.afterFormat().forEach(host.state()::owe);
        ProgramResult outcome =
                host.scripts(NAME_NODE).program(format, Map.of()).run(this::answer);
        if (!outcome.succeeded()) {
            throw undoAfter(whyNot(outcome) + outcome.ending());
        }
        finish("formatted " + host.nameDirs().listed());
        chores.makeZnode();
    }

    private void begin() {
        host.storage().prepare(NAME_NODE, host.accounts().of(NAME_NODE));
        intent.record(host.nameDirs().folders());
    }

    private void finish(String result) {
        safeguards.storage().recordUse(NAME_NODE);
        intent.forget();
        host.progress().result(NAME_NODE, result);
    }

    private Failure undoAfter(String cause) {
        return Failure.wrong(
                undo()
                        ? cause
                        : cause + "\nIts files could not be removed from "
                                + host.nameDirs().listed() + ".");
    }

    private boolean undo() {
        new Chores(host).afterFormat().forEach(host.state()::settle);
        return intent.undo();
    }

    /** Agrees only for a folder that was seen to be empty: JVM options can send Hadoop to another. */
    private String answer(String output) {
        Matcher question = Launch.FORMAT_QUESTION.matcher(output);
        if (!question.find()) {
            return "";
        }
        return host.nameDirs().folders().stream()
                        .anyMatch(folder -> folder.path().toString().equals(question.group(1)))
                ? "Y\n"
                : "N\n";
    }

    private String whyNot(ProgramResult outcome) {
        if (!outcome.output().contains("data appears to exist")) {
            return "Hadoop did not format the NameNode.";
        }
        String partners =
                host.peers().partners().values().stream().map(Address::host).collect(joining(" or "));
        return "the shared journal already holds a file system, and griddir erases none. "
                + (partners.isEmpty()
                        ? KnownNamespace.REMEDY
                        : "Boot the NameNode that is formatted (" + partners
                                + "), then run griddir format here again to copy it.")
                + " If no NameNode has ever run, an interrupted format left it: move it away on each JournalNode.";
    }
}
