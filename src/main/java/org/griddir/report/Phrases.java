package org.griddir.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.griddir.inspect.Overview;
import org.griddir.model.Declarations;
import org.griddir.model.Group;
import org.griddir.model.Role;

/** The words that the tree and the page of a grid share. */
final class Phrases {
    private static final Pattern WEB_KEY = Pattern.compile(".*\\.(http|https|webapp)[.-].*");

    private Phrases() {}

    static String summary(Overview overview) {
        return "Hadoop " + overview.version() + ", " + hosts(overview.hosts().size())
                + overview.grid()
                        .revision()
                        .map(revision -> ", revision " + revision)
                        .orElse("");
    }

    static String hosts(int count) {
        return String.format(Locale.ROOT, "%,d %s", count, count == 1 ? "host" : "hosts");
    }

    static String ports(Overview.Master master) {
        return master.listeners().stream()
                .map(listener ->
                        listener.port() + (WEB_KEY.matcher(listener.key()).matches() ? " (web)" : ""))
                .collect(joining(", "));
    }

    static List<String> roles(Set<Role> roles) {
        return roles.stream().map(Role::title).toList();
    }

    static String traits(Group group) {
        return (group.roles().isEmpty() ? "no role" : String.join(", ", roles(group.roles())))
                + group.jobMaster().map(master -> " of " + master.group()).orElse("")
                + group.nameservice().map("; nameservice "::concat).orElse("")
                + (group.priority() == 0 ? "" : "; priority " + group.priority());
    }

    /** Such a group is shown among the racks alone. */
    static boolean isOnlyARack(Group group) {
        return group.rack().isPresent()
                && group.roles().isEmpty()
                && !group.hosts().isEmpty()
                && group.declarations().equals(Declarations.NONE);
    }
}
