package org.griddir.fleet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.griddir.daemon.JournalFiles;
import org.griddir.daemon.SharedJournal;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.os.ProgramResult;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.service.hdfs.HdfsRoles;

/**
 * Keeps a roll from taking a journal's quorum away, which ends the active NameNode. A JournalNode is healthy when it has
 * opened the segment that the NameNode has just started. That the NameNode could start one proves only a quorum.
 */
record JournalQuorum(Grid grid, LiveHosts hosts, Masters masters, RemoteShell shell, RollWait waiting) {
    private record Written(SharedJournal journal, HostSet members, HostSet nameNodes) {}

    void requireSpare(String host) {
        hosts.askAgain(grid.hostsWith(HdfsRoles.JOURNAL_NODE).with(grid.hostsWith(HdfsRoles.NAME_NODE)));
        if (!hosts.answerOf(host).runs(HdfsDaemons.JOURNAL_NODE)
                && hosts.answerOf(host).silence().isEmpty()) {
            return;
        }
        for (String nameNode : grid.hostsWith(HdfsRoles.NAME_NODE).names()) {
            if (hosts.answerOf(nameNode).changed().stream().anyMatch(SharedJournal::dependsOn)) {
                throw RollWait.stopped("the NameNode on " + nameNode + " may write to other JournalNodes than the"
                        + " directory lists, so their quorum is unknown. First roll with --role namenode.");
            }
        }
        for (Written written : journalsOn(host)) {
            SharedJournal journal = written.journal();
            HostSet others = written.members().without(HostSet.of(List.of(host)));
            HostSet running = hosts.running(HdfsDaemons.JOURNAL_NODE, others);
            // Starting a segment without a quorum would itself end the NameNode, so this comes first.
            HostSet formatted = formatted(journal, running);
            if (formatted.size() < journal.quorum()) {
                throw RollWait.stopped("the journalnode on " + host + " cannot be spared: the NameNode needs "
                        + journal.quorum() + " JournalNodes for journal " + journal.id() + ", and would have "
                        + formatted.size() + "." + advice(journal, others, running, formatted));
            }
            waiting.until(
                    "the NameNode writes to " + journal.quorum() + " of the JournalNodes on "
                            + HostRanges.fold(formatted),
                    () -> beingWritten(written, formatted).size() >= journal.quorum());
        }
    }

    void awaitWritten(String host) {
        HostSet restarted = HostSet.of(List.of(host));
        for (Written written : journalsOn(host)) {
            if (formatted(written.journal(), restarted).isEmpty()) {
                throw RollWait.stopped("the journalnode on " + host + " cannot be written to."
                        + notFormatted(written.journal(), restarted));
            }
            waiting.until(
                    "the NameNode writes to the JournalNode on " + host,
                    () -> !beingWritten(written, restarted).isEmpty());
        }
    }

    /** Less those whose NameNodes are all known to be stopped. */
    private List<Written> journalsOn(String host) {
        HostSet all = grid.hostsWith(HdfsRoles.JOURNAL_NODE);
        List<Written> journals = new ArrayList<>();
        for (Group group : masters.nameNodeGroups()) {
            HostSet nameNodes = group.hosts()
                    .where(name -> hosts.answerOf(name).runs(HdfsDaemons.NAME_NODE)
                            || hosts.answerOf(name).silence().isPresent());
            if (nameNodes.isEmpty()) {
                continue;
            }
            for (SharedJournal journal :
                    SharedJournal.writtenBy(masters.configOf(nameNodes.names().get(0)))) {
                // A journal's address may call the hosts by other names than the directory does.
                HostSet members = journal.hosts().stream().allMatch(all::contains) ? HostSet.of(journal.hosts()) : all;
                if (members.contains(host)) {
                    journals.add(new Written(journal, members, nameNodes));
                }
            }
        }
        return journals;
    }

    // A NameNode writes to a JournalNode that has restarted only from its next segment on.
    private HostSet beingWritten(Written written, HostSet among) {
        OptionalLong segment = masters.rollEdits(written.nameNodes());
        if (segment.isEmpty()) {
            return HostSet.EMPTY;
        }
        Map<String, JournalFiles> files = RemoteShell.onEach(among.names(), host -> filesOn(host, written.journal()));
        return among.where(host ->
                files.containsKey(host) && files.get(host).openSegments().contains(segment.getAsLong()));
    }

    private HostSet formatted(SharedJournal journal, HostSet among) {
        Map<String, Boolean> formatted =
                RemoteShell.onEach(among.names(), host -> filesOn(host, journal).formatted());
        return among.where(host -> formatted.getOrDefault(host, false));
    }

    private JournalFiles filesOn(String host, SharedJournal journal) {
        ProgramResult listing = shell.admin(host, HdfsDaemons.JOURNAL_NODE, List.of(JournalFiles.QUERY, journal.id()));
        if (!listing.succeeded()) {
            throw RollWait.stopped("cannot tell whether the JournalNode on " + host + " is written to. If griddir there"
                    + " is older than this one, upgrade it." + listing.ending());
        }
        return JournalFiles.parse(listing.output());
    }

    private static String advice(SharedJournal journal, HostSet others, HostSet running, HostSet formatted) {
        String advice = "";
        if (!running.equals(others)) {
            advice += " That on " + HostRanges.fold(others.without(running)) + " is down or silent.";
        }
        if (!formatted.equals(running)) {
            advice += notFormatted(journal, running.without(formatted));
        }
        return advice.isEmpty() ? " Stop the NameNodes first, or run three JournalNodes." : advice;
    }

    private static String notFormatted(SharedJournal journal, HostSet hosts) {
        return " Journal " + journal.id() + " is not formatted on " + HostRanges.fold(hosts)
                + ": stop the JournalNode there, copy that journal's folder from a healthy one, and boot it.";
    }
}
