package org.griddir.hadoop;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What the words of a {@code hadoop distcp} call mean. Each method takes those after the generic options. */
public final class DistCpSyntax {
    private static final Set<String> ONE_VALUE = Set.of(
            "-bandwidth",
            "-blocksperchunk",
            "-copybuffersize",
            "-f",
            "-filelimit",
            "-filters",
            "-log",
            "-m",
            "-mapredSslConf",
            "-numListstatusThreads",
            "-sizelimit",
            "-strategy",
            "-tmp",
            "-xtrack");
    private static final Set<String> TWO_VALUES = Set.of("-diff", "-rdiff");
    private static final Set<String> PATH_OPTIONS = Set.of("-log", "-tmp", "-xtrack");

    private DistCpSyntax() {}

    /** The sources, then the destination. */
    public static List<String> operands(List<String> words) {
        List<String> operands = new ArrayList<>();
        for (int index = 0; index < words.size(); index++) {
            String word = words.get(index);
            if (ONE_VALUE.contains(word)) {
                index++;
            } else if (TWO_VALUES.contains(word)) {
                index += 2;
            } else if (!word.startsWith("-")) {
                operands.add(word);
            }
        }
        return operands;
    }

    /** The operands, and the values of options that Hadoop resolves against the default file system. */
    public static List<String> paths(List<String> words) {
        List<String> paths = operands(words);
        for (int index = 1; index < words.size(); index++) {
            if (PATH_OPTIONS.contains(words.get(index - 1))) {
                paths.add(words.get(index));
            }
        }
        return paths;
    }

    /** Whether the sources come from a file. */
    public static boolean readsSourceList(List<String> words) {
        return words.contains("-f");
    }

    /** The same call, keeping block size and checksum type, without which a copy between versions cannot be verified. */
    public static List<String> preservingChecksums(List<String> words) {
        if (words.contains("-skipcrccheck") || words.contains("-p")) {
            return words;
        }
        String preserve =
                words.stream().filter(word -> word.startsWith("-p")).findFirst().orElse("-p");
        List<String> changed = new ArrayList<>(words);
        changed.remove(preserve);
        changed.add(0, preserve.replaceAll("[bc]", "") + "bc");
        return changed;
    }
}
