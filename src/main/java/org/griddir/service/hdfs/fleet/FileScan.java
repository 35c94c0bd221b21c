package org.griddir.service.hdfs.fleet;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.os.ProgramResult;
import org.griddir.service.hdfs.HdfsCommands;
import org.griddir.spi.daemon.Launch;

/**
 * What the files of one nameservice need of its DataNodes, mostly from the text of {@code fsck}.
 *
 * @param corrupt fsck found a block that cannot be read
 * @param wellPlaced fsck found every block on as many racks as it should be
 * @param stripes the erasure-coding policies that files have; not those that are only enabled
 * @param failure why the policies are unknown, if so
 */
record FileScan(boolean corrupt, boolean wellPlaced, List<Stripe> stripes, Optional<String> failure) {
    private static final String POLICY = "([\\w-]+?-(\\d{1,2})-(\\d{1,2})-\\d+k)";
    private static final Pattern IN_FSCK = Pattern.compile(" bytes, erasure-coded: policy=" + POLICY + ",");
    private static final Pattern IN_LISTING = Pattern.compile("(?m)^-\\S+ +\\S+ +\\S+ +\\S+ +" + POLICY + " ");
    private static final Pattern VERDICT = Pattern.compile("(?m)^The filesystem under path '/' is (HEALTHY|CORRUPT)$");
    private static final Pattern NO_GROUPS = Pattern.compile("(?m)^ Total block groups \\(validated\\):\\s+0\\b");
    private static final Pattern MISPLACED =
            Pattern.compile("(?m)^ (Mis-replicated blocks|Unsatisfactory placement block groups):\\s+[1-9]");

    static FileScan run(HdfsCommands commands, boolean hasErasureCoding, Function<Launch, ProgramResult> nameNode) {
        String summary = nameNode.apply(commands.fsck()).output();
        Matcher verdict = VERDICT.matcher(summary);
        boolean fsckWorks = verdict.find();
        boolean corrupt = fsckWorks && verdict.group(1).equals("CORRUPT");
        boolean wellPlaced = fsckWorks && !MISPLACED.matcher(summary).find();
        if (!hasErasureCoding || (fsckWorks && NO_GROUPS.matcher(summary).find())) {
            return new FileScan(corrupt, wellPlaced, List.of(), Optional.empty());
        }
        if (!fsckWorks) {
            ProgramResult listing = nameNode.apply(commands.listPolicies());
            return new FileScan(
                    false, false, stripesIn(listing, IN_LISTING), failureUnless(listing.succeeded(), listing));
        }
        ProgramResult listing = nameNode.apply(commands.fsck().with("-files"));
        // The output of a very long listing loses its start.
        boolean complete = listing.output().contains("FSCK started")
                && VERDICT.matcher(listing.output()).find();
        return new FileScan(corrupt, wellPlaced, stripesIn(listing, IN_FSCK), failureUnless(complete, listing));
    }

    private static Optional<String> failureUnless(boolean complete, ProgramResult listing) {
        return complete ? Optional.empty() : Optional.of(listing.ending());
    }

    private static List<Stripe> stripesIn(ProgramResult listing, Pattern pattern) {
        Set<Stripe> stripes = new LinkedHashSet<>();
        Matcher file = pattern.matcher(listing.output());
        while (file.find()) {
            stripes.add(new Stripe(file.group(1), Integer.parseInt(file.group(2)), Integer.parseInt(file.group(3))));
        }
        return List.copyOf(stripes);
    }
}
