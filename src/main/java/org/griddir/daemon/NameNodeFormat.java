package org.griddir.daemon;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import org.griddir.hadoop.Address;
import org.griddir.hadoop.Daemon;
import org.griddir.hadoop.Launch;
import org.griddir.model.Failure;
import org.griddir.model.Role;
import org.griddir.resolve.HostConfig;
import org.griddir.settings.Settings;

/** Gives this host's NameNode a file system: a new one, or a copy of its partner's. Nothing is ever formatted over. */
public final class NameNodeFormat {
    private static final Daemon NAME_NODE = Daemon.NAME_NODE;

    private final Host host;

    /** Refuses at once if the name dirs hold anything, or if that cannot be told. */
    public NameNodeFormat(Settings settings, HostConfig config, Progress progress) {
        if (!config.daemons().contains(NAME_NODE)) {
            throw Failure.wrong(config.host() + " is not a NameNode of grid "
                    + config.grid().name() + ". Run format on: " + config.grid().hostsWith(Role.NAME_NODE));
        }
        this.host = Host.of(settings, config, progress);
        refuseUnlessBlank();
    }

    public void run(Optional<String> clusterId) {
        host.prepareScripts(NAME_NODE);
        Optional<Address> partner =
                host.peers().partners().values().stream().filter(Peers::answers).findFirst();
        if (partner.isPresent()) {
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
                            + " cannot look into it, and griddir formats over nothing. If the NameNode is already formatted, run: griddir boot");
        }
        if (!host.daemons().launched(NAME_NODE).isEmpty()) {
            throw Failure.wrong(
                    "the NameNode is running, though its name dirs are empty. See whether they have changed.");
        }
    }

    private void copyFrom(Address partner) {
        host.storage().prepare(NAME_NODE, host.accounts().of(NAME_NODE));
        Outcome outcome = host.scripts(NAME_NODE)
                .run(Launch.tool(
                        Daemon.Service.HDFS,
                        host.config().version(),
                        "namenode",
                        "-bootstrapStandby",
                        "-nonInteractive"));
        if (!outcome.succeeded()) {
            throw Failure.wrong(
                    "could not copy the file system from the NameNode at " + partner + "." + outcome.ending());
        }
        host.progress().result(NAME_NODE, "formatted as a standby, with a copy from " + partner);
    }

    // Hadoop asks every JournalNode whether it holds data, and formats only if all answer that they do not.
    private void requireJournalNodes() {
        if (host.config().daemons().contains(Daemon.JOURNAL_NODE)) {
            new Starter(host).start(List.of(Daemon.JOURNAL_NODE), List.of());
        }
        List<Address> silent = host.peers().journalNodes().stream()
                .filter(node -> !Peers.answers(node))
                .toList();
        if (!silent.isEmpty()) {
            throw Failure.wrong("every JournalNode must be running, but there is no answer from "
                    + silent.stream().map(Address::toString).collect(joining(", "))
                    + ". There, run: griddir boot journalnode");
        }
    }

    private void formatAnew(Launch format) {
        host.storage().prepare(NAME_NODE, host.accounts().of(NAME_NODE));
        Chores chores = new Chores(host);
        // Beforehand, because the format goes on even if griddir is killed.
        chores.afterFormat().forEach(host.state()::owe);
        Outcome outcome = host.scripts(NAME_NODE).program(format, Map.of()).run(this::answer);
        if (!outcome.succeeded()) {
            chores.afterFormat().forEach(host.state()::settle);
            throw Failure.wrong(whyNot(outcome) + outcome.ending());
        }
        host.progress().result(NAME_NODE, "formatted " + host.nameDirs().listed());
        chores.makeZnode();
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

    private String whyNot(Outcome outcome) {
        return outcome.output().contains("data appears to exist")
                        && !host.peers().partners().isEmpty()
                ? "the shared journal already holds a file system, so this NameNode must copy its partner's. Boot the one that is"
                        + " formatted ("
                        + host.peers().partners().values().stream()
                                .map(Address::host)
                                .collect(joining(" or "))
                        + "), then run griddir format here again."
                : "Hadoop did not format the NameNode.";
    }
}
