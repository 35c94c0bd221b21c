package org.griddir.hadoop;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Quotes;

/** The grammar of the rules by which Hadoop turns a Kerberos principal into a user name. */
public final class AuthToLocal {
    private static final Pattern RULE = Pattern.compile(
            "\\s*(?:DEFAULT|RULE:\\[\\d{1,9}:[^\\]]*](?:\\((?<match>[^)]*)\\))?(?:s/(?<from>[^/]*)/[^/]*/g?)?)(?<lower>/?L?)");
    private static final int MOST_QUOTED = 40;

    private AuthToLocal() {}

    /** What Hadoop stops at, and how to fix it. */
    public static Optional<String> faultIn(String text, HadoopVersion version) {
        String rules = text.trim();
        Matcher rule = RULE.matcher(rules);
        for (int start = 0; start < rules.length(); start = rule.end()) {
            if (!rule.region(start, rules.length()).lookingAt()) {
                String rest = rules.substring(start, Math.min(rules.length(), start + MOST_QUOTED));
                return Optional.of(
                        "no rule starts at " + Quotes.of(rest.strip())
                                + ". Write DEFAULT or RULE:[2:$1@$0](REGEX)s/FROM/TO/, with spaces between rules and no ) in REGEX.");
            }
            if (version == HadoopVersion.ONE && !rule.group("lower").isEmpty()) {
                return Optional.of("Hadoop 1 takes no " + rule.group("lower") + " after a rule. Remove it.");
            }
            try {
                for (String part : new String[] {rule.group("match"), rule.group("from")}) {
                    if (part != null) {
                        Pattern.compile(part);
                    }
                }
            } catch (PatternSyntaxException invalid) {
                return Optional.of(Quotes.of(invalid.getPattern()) + " is no regular expression ("
                        + invalid.getDescription() + "). Correct it.");
            }
        }
        return Optional.empty();
    }
}
