package org.griddir.client;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The arguments of one of Hadoop's tools: the generic options, which must come first, then the tool's own. */
record ToolArguments(List<String> generic, List<String> own) {
    private static final Set<String> GENERIC =
            Set.of("-D", "-archives", "-conf", "-files", "-fs", "-jt", "-libjars", "-tokenCacheFile");

    static ToolArguments of(List<String> words) {
        int end = 0;
        while (end < words.size() && isGeneric(words.get(end))) {
            end += GENERIC.contains(words.get(end)) ? 2 : 1;
        }
        end = Math.min(end, words.size());
        return new ToolArguments(words.subList(0, end), words.subList(end, words.size()));
    }

    /** Whether the call gives its job master's address, in Hadoop's own way. */
    boolean addressesAJobMaster() {
        return generic.contains("-jt");
    }

    /** Whether the call says itself where its plain paths are, with {@code -fs} or {@code -D}. */
    boolean setsDefaultFileSystem() {
        return generic.stream().anyMatch(word -> word.matches("(?s)-fs|(-D)?fs\\.(defaultFS|default\\.name)=.+"));
    }

    List<String> words() {
        return Stream.concat(generic.stream(), own.stream()).toList();
    }

    private static boolean isGeneric(String word) {
        return GENERIC.contains(word) || word.startsWith("-D");
    }
}
