package org.griddir.hadoop;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.model.Names;
import org.griddir.model.Quotes;

/** The grammar of {@code dfs.ha.fencing.methods}. */
public final class FencingMethods {
    private static final Pattern METHOD = Pattern.compile("([a-zA-Z0-9.$]+)(?:\\((.+)\\))?");
    private static final Pattern USER_AND_PORT = Pattern.compile("[^:]*(:\\d{1,9})?");
    private static final List<String> BUILT_IN = List.of("shell", "sshfence", "powershell");

    private FencingMethods() {}

    /** One for each method, without comments. */
    public static List<String> linesOf(String text) {
        List<String> lines = new ArrayList<>();
        for (String line : text.split("\n", -1)) {
            String method = line.split("#", 2)[0].trim();
            if (!method.isEmpty()) {
                lines.add(method);
            }
        }
        return lines;
    }

    /** Why Hadoop refuses the line, and how to fix it. A name with a dot is taken for a class of the site's own. */
    public static Optional<String> faultIn(String line) {
        Matcher method = METHOD.matcher(line);
        if (!method.matches()) {
            return Optional.of(Quotes.of(line) + " is not one method. Write NAME or NAME(ARGUMENT), each on a line of"
                    + " its own; a # starts a comment.");
        }
        String name = method.group(1);
        String argument = method.group(2);
        if (!name.contains(".") && !BUILT_IN.contains(name)) {
            return Optional.of("there is no method " + name + ". Use sshfence, shell(COMMAND) or a class."
                    + Names.didYouMean(name, BUILT_IN));
        }
        if (name.equals("shell") && argument == null) {
            return Optional.of("shell needs a command. Write shell(COMMAND).");
        }
        if (name.equals("sshfence")
                && argument != null
                && !USER_AND_PORT.matcher(argument).matches()) {
            return Optional.of("sshfence takes a user and a port. Write sshfence(USER:PORT).");
        }
        return Optional.empty();
    }
}
