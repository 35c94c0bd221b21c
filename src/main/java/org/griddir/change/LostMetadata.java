package org.griddir.change;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.model.Grid;
import org.griddir.model.Guard;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.resolve.Machine;
import org.griddir.resolve.Resolver;
import org.griddir.secret.Secrets;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.spi.change.Refusal;

/**
 * Finds the changes that leave a nameservice without its namespace or its edit log.
 *
 * @param older the grid's states before {@code before}, newest first
 */
record LostMetadata(Grid before, Grid after, Iterable<Grid> older) {
    private static final Pattern QUORUM_JOURNAL = Pattern.compile("(?i)qjournal://([^/]*)/+(.*?)/*");

    /** What one NameNode host serves. Its nameservice has no name in a grid with a single NameNode. */
    private record NameNode(String host, String nameservice, Optional<String> journal) {}

    List<Refusal> find() {
        Map<String, List<NameNode>> nameservices = new TreeMap<>();
        for (NameNode nameNode : nameNodesOf(before)) {
            nameservices
                    .computeIfAbsent(nameNode.nameservice(), first -> new ArrayList<>())
                    .add(nameNode);
        }
        List<NameNode> successors = nameNodesOf(after);
        List<Refusal> refusals = new ArrayList<>();
        boolean usesJournalNodes = nameservices.values().stream()
                .flatMap(List::stream)
                .flatMap(nameNode -> nameNode.journal().stream())
                .anyMatch(QUORUM_JOURNAL.asMatchPredicate());
        if (usesJournalNodes) {
            checkJournalNodes(refusals);
        }
        nameservices.forEach((name, nameNodes) -> checkNameservice(name, nameNodes, successors, refusals));
        return refusals;
    }

    private void checkNameservice(
            String name, List<NameNode> nameNodes, List<NameNode> successors, List<Refusal> refusals) {
        HostSet members = HostSet.of(nameNodes.stream().map(NameNode::host).toList());
        List<NameNode> staying = successors.stream()
                .filter(nameNode -> members.contains(nameNode.host()))
                .toList();
        List<NameNode> serving = staying.stream()
                .filter(nameNode -> name.isEmpty()
                        || nameNode.nameservice().isEmpty()
                        || nameNode.nameservice().equals(name))
                .toList();
        String title = name.isEmpty() ? "HDFS" : "nameservice " + name;
        if (serving.isEmpty() && !staying.isEmpty()) {
            refusals.add(new Refusal(
                    Guard.NAMENODE_MOVED,
                    members,
                    title + " on " + HostRanges.fold(members) + " would become "
                            + staying.get(0).nameservice()
                            + ". Stored paths and the shared journal go by the old name, and would be cut off."));
            return;
        }
        HostSet kept = HostSet.of(serving.stream().map(NameNode::host).toList());
        if (kept.size() < members.size()) {
            HostSet holders = kept.isEmpty() ? members : longestServing(HdfsRoles.NAME_NODE, members, 1);
            if (holders.where(kept::contains).isEmpty()) {
                refusals.add(new Refusal(
                        Guard.NAMENODE_MOVED,
                        holders,
                        title + " would lose the NameNode on " + HostRanges.fold(holders)
                                + ", and with it the metadata of every file. " + adviceOnMoving(kept)));
                return;
            }
        }
        Optional<String> old = nameNodes.get(0).journal();
        Optional<String> now = serving.get(0).journal();
        if (old.isPresent() && now.isPresent()) {
            checkJournal(title, old.get(), now.get(), members, refusals);
        }
    }

    private static String adviceOnMoving(HostSet kept) {
        if (kept.isEmpty()) {
            return "Copy the name dirs to the new host first, and do not format.";
        }
        return HostRanges.fold(kept) + " joined later: check that it runs as a standby first.";
    }

    private void checkJournalNodes(List<Refusal> refusals) {
        HostSet members = before.hostsWith(HdfsRoles.JOURNAL_NODE);
        HostSet successors = after.hostsWith(HdfsRoles.JOURNAL_NODE);
        HostSet removed = members.without(successors);
        if (removed.isEmpty()) {
            return;
        }
        HostSet holders = longestServing(HdfsRoles.JOURNAL_NODE, members, quorumOf(members));
        int kept = holders.without(removed).size();
        int needed = Math.max(quorumOf(members), quorumOf(successors));
        if (kept < needed) {
            refusals.add(new Refusal(
                    Guard.JOURNALNODE_REMOVED,
                    removed,
                    "without the JournalNodes " + HostRanges.fold(removed) + ", " + kept
                            + " would remain that are known to have the edit log, and a quorum is " + needed
                            + ". Copy the journal dirs to the new JournalNodes first."));
        }
    }

    private static void checkJournal(String title, String old, String now, HostSet members, List<Refusal> refusals) {
        String change = "the shared edits dir of " + title + " would change from " + Secrets.shownText(old) + " to "
                + Secrets.shownText(now) + ", and its NameNodes would lose the edit log.";
        Matcher from = QUORUM_JOURNAL.matcher(old);
        Matcher to = QUORUM_JOURNAL.matcher(now);
        if (!from.matches() || !to.matches()) {
            if (!StorageView.normalise(old).equals(StorageView.normalise(now))) {
                refusals.add(new Refusal(Guard.STORAGE_DROPPED, members, change));
            }
            return;
        }
        if (!from.group(2).equals(to.group(2))) {
            refusals.add(new Refusal(Guard.STORAGE_DROPPED, members, change));
        }
        HostSet nodes = hostsIn(from.group(1));
        HostSet successors = hostsIn(to.group(1));
        HostSet removed = nodes.without(successors);
        boolean losesQuorum = nodes.size() - removed.size() < Math.max(quorumOf(nodes), quorumOf(successors));
        boolean isReported = refusals.stream().anyMatch(refusal -> refusal.guard() == Guard.JOURNALNODE_REMOVED);
        if (!removed.isEmpty() && losesQuorum && !isReported) {
            refusals.add(new Refusal(Guard.JOURNALNODE_REMOVED, removed, change));
        }
    }

    /**
     * The members that are known to have the data. One that joined later may never have been booted. Where fewer than
     * the given number go back further, the data was created or moved on purpose at that point.
     */
    private HostSet longestServing(Role role, HostSet members, int fewest) {
        HostSet holders = members;
        for (Grid then : older) {
            HostSet earlier = holders.where(then.hostsWith(role)::contains);
            if (earlier.size() < fewest) {
                break;
            }
            holders = earlier;
        }
        return holders;
    }

    private static int quorumOf(HostSet members) {
        return members.size() / 2 + 1;
    }

    private static HostSet hostsIn(String authority) {
        return HostSet.of(Stream.of(authority.split(";"))
                .map(address -> address.strip().replaceFirst(":\\d+$", ""))
                .toList());
    }

    private static List<NameNode> nameNodesOf(Grid grid) {
        List<NameNode> nameNodes = new ArrayList<>();
        for (String host : grid.hostsWith(HdfsRoles.NAME_NODE).names()) {
            StorageView view = new StorageView(
                    Resolver.resolve(grid, host, Machine.ELSEWHERE, new Problems()), HdfsDaemons.NAME_NODE);
            nameNodes.add(new NameNode(host, view.nameservices().get(0), view.sharedEdits()));
        }
        return nameNodes;
    }
}
