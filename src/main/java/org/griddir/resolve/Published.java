package org.griddir.resolve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.griddir.hadoop.Audience;
import org.griddir.hadoop.Keys;
import org.griddir.model.Group;
import org.griddir.model.Role;
import org.griddir.model.Setting;

/** What masters tell the hosts and clients that use them: their addresses, their HA ids and their job defaults. */
final class Published {
    private static final Pattern NAME_NODE_ADDRESS = Pattern.compile("dfs\\.namenode\\.[a-z.]+-address");

    private Published() {}

    static void addTo(Draft draft, Subject subject, Optional<Group> jobMaster) {
        Masters masters = subject.masters();
        List<Group> nameNodes = new ArrayList<>(masters.with(Role.NAME_NODE));
        // Where the groups of a federation each name a default file system, the first one's counts.
        Collections.reverse(nameNodes);
        nameNodes.forEach(group -> add(draft, subject, group, Role.NAME_NODE, nameNodes.size() > 1));
        List<Group> secondaries = masters.with(Role.SECONDARY_NAME_NODE);
        if (secondaries.size() == 1) {
            add(draft, subject, secondaries.get(0), Role.SECONDARY_NAME_NODE, false);
        }
        jobMaster.ifPresent(
                group -> add(draft, subject, group, subject.version().jobMaster(), false));
        JobMasters.historyServer(subject, jobMaster)
                .ifPresent(group -> add(draft, subject, group, Role.HISTORY_SERVER, false));
    }

    // An address that fits only one of several hosts is not published: the derived address of each id takes its port.
    private static void add(Draft draft, Subject subject, Group master, Role role, boolean federated) {
        List<String> hosts = master.hosts().names();
        for (Setting setting : master.declarations().properties()) {
            boolean ofOneOfSeveral = (hosts.size() != 1 && Masters.meansItself(setting.value()))
                    || ((federated || hosts.size() > 1)
                            && NAME_NODE_ADDRESS
                                    .matcher(Keys.spell(setting.key(), subject.version()))
                                    .matches());
            if (!ofOneOfSeveral && Audience.isPublishedBy(role, setting.key())) {
                String value =
                        hosts.isEmpty() ? setting.value() : Masters.seenFromOutside(setting.value(), hosts.get(0));
                draft.put(Layer.PUBLISHED, subject.fillIn(setting.withValue(value)));
            }
        }
    }
}
