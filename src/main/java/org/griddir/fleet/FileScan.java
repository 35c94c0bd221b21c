package org.griddir.fleet;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.daemon.NamespaceCalls;
import org.griddir.os.ProgramResult;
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

    static FileScan run(NamespaceCalls calls, boolean hasErasureCoding, Function<Launch, ProgramResult> nameNode) {
        String summary = nameNode.apply(calls.fsck()).output();
        Matcher verdict = VERDICT.matcher(summary);
        boolean ran = verdict.find();
        boolean corrupt = ran && verdict.group(1).equals("CORRUPT");
        boolean wellPlaced = ran && !MISPLACED.matcher(summary).find();
        if (!hasErasureCoding || (ran && NO_GROUPS.matcher(summary).find())) {
            return new FileScan(corrupt, wellPlaced, List.of(), Optional.empty());
        }
        ProgramResult listing = nameNode.apply(ran ? calls.fsck().with("-files") : calls.listPolicies());
        // The output of a very long listing loses its start.
        boolean whole = ran
                ? listing.output().contains("FSCK started")
                        && VERDICT.matcher(listing.output()).find()
                : listing.succeeded();
        return new FileScan(
                corrupt,
                wellPlaced,
                stripesIn(listing.output(), ran ? IN_FSCK : IN_LISTING),
                whole ? Optional.empty() : Optional.of(listing.ending()));
    }

    private static List<Stripe> stripesIn(String listing, Pattern pattern) {
        Set<Stripe> stripes = new LinkedHashSet<>();
        Matcher file = pattern.matcher(listing);
        while (file.find()) {
            stripes.add(new Stripe(file.group(1), Integer.parseInt(file.group(2)), Integer.parseInt(file.group(3))));
        }
        return List.copyOf(stripes);
    }
}
