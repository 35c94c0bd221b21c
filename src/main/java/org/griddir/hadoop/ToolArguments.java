package org.griddir.hadoop;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The arguments of one of Hadoop's tools: the generic options, which must come first, then the tool's own. */
public record ToolArguments(List<String> generic, List<String> own) {
    private static final Set<String> GENERIC =
            Set.of("-D", "-archives", "-conf", "-files", "-fs", "-jt", "-libjars", "-tokenCacheFile");

    public static ToolArguments of(List<String> words) {
        int end = 0;
        while (end < words.size()) {
            if (GENERIC.contains(words.get(end))) {
                end = Math.min(end + 2, words.size());
            } else if (words.get(end).startsWith("-D")) {
                end++;
            } else {
                break;
            }
        }
        return new ToolArguments(words.subList(0, end), words.subList(end, words.size()));
    }

    /** Whether the call gives its job master's address, in Hadoop's own way. */
    public boolean addressesAJobMaster() {
        return generic.contains("-jt");
    }

    /** Whether the call itself says where its plain paths are, with {@code -fs} or {@code -D}. */
    public boolean setsDefaultFileSystem() {
        return generic.stream().anyMatch(word -> word.matches("(?s)-fs|(-D)?fs\\.(defaultFS|default\\.name)=.+"));
    }

    public List<String> words() {
        List<String> words = new ArrayList<>(generic);
        words.addAll(own);
        return words;
    }
}
