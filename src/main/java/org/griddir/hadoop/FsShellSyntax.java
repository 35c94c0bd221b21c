package org.griddir.hadoop;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which arguments of {@code hadoop fs} are paths that Hadoop resolves against the default file system. */
public final class FsShellSyntax {
    private static final List<String> HOME_DIR = List.of(".");
    private static final Set<String> THREADS = Set.of("-t", "-q");

    /** The options that take a value, by command. */
    private static final Map<String, Set<String>> VALUED_OPTIONS = Map.ofEntries(
            Map.entry("-copyFromLocal", THREADS),
            Map.entry("-copyToLocal", THREADS),
            Map.entry("-count", Set.of("-t")),
            Map.entry("-cp", THREADS),
            Map.entry("-get", THREADS),
            Map.entry("-getfattr", Set.of("-n", "-e")),
            Map.entry("-put", THREADS),
            Map.entry("-setfacl", Set.of("-m", "-x", "--set")),
            Map.entry("-setfattr", Set.of("-n", "-v", "-x")),
            Map.entry("-tail", Set.of("-s")),
            Map.entry("-touch", Set.of("-t")));

    private FsShellSyntax() {}

    /**
     * Leaves out local files, modes, owners and the like. A call that gives no path acts on {@code .}, and every
     * operand of an unknown command counts as a path.
     *
     * @param words the command, such as {@code -rm}, and its arguments
     */
    public static List<String> paths(List<String> words) {
        if (words.isEmpty() || words.get(0).equals("-help") || words.get(0).equals("-usage")) {
            return List.of();
        }
        String command = words.get(0);
        List<String> operands = operands(command, words.subList(1, words.size()));
        int count = operands.size();
        if (count == 0) {
            return HOME_DIR;
        }
        return switch (command) {
            case "-appendToFile", "-copyFromLocal", "-moveFromLocal", "-put" ->
                count == 1 ? HOME_DIR : operands.subList(count - 1, count);
            case "-copyToLocal", "-get", "-moveToLocal" -> operands.subList(0, Math.max(1, count - 1));
            // Hadoop 1 takes a switch for line breaks after the local file.
            case "-getmerge" ->
                operands.subList(0, Math.max(1, count - (operands.get(count - 1).matches("true|false") ? 2 : 1)));
            case "-chgrp", "-chmod", "-chown", "-setrep", "-truncate" -> operands.subList(1, count);
            case "-createSnapshot", "-deleteSnapshot", "-renameSnapshot" -> operands.subList(0, 1);
            case "-stat" -> operands.subList(operands.get(0).contains("%") ? 1 : 0, count);
            default -> operands;
        };
    }

    private static List<String> operands(String command, List<String> arguments) {
        Set<String> valued = VALUED_OPTIONS.getOrDefault(command, Set.of());
        List<String> operands = new ArrayList<>();
        for (int index = 0; index < arguments.size(); index++) {
            String word = arguments.get(index);
            if (word.equals("--")) {
                operands.addAll(arguments.subList(index + 1, arguments.size()));
                break;
            }
            if (!isOption(command, word)) {
                operands.add(word);
            } else if (command.equals("-find") && !word.equals("-L") && !word.equals("-H")) {
                break;
            } else if (valued.contains(word) && operands.isEmpty() && index + 2 < arguments.size()) {
                index++;
            }
        }
        return operands;
    }

    private static boolean isOption(String command, String word) {
        // A mode may start with a dash, as in -chmod -w.
        if (command.equals("-chmod")) {
            return word.equals("-R");
        }
        return word.startsWith("-") && word.length() > 1;
    }
}
