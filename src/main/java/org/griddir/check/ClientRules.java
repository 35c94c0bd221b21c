package org.griddir.check;

import org.griddir.hadoop.CommandKeys;
import org.griddir.model.Problems;
import org.griddir.model.Setting;

/** Properties that are written for clients and never reach them. */
final class ClientRules {
    private ClientRules() {}

    static void commands(Declared declared, Problems problems) {
        for (Declared.Entry entry : declared.entries().toList()) {
            for (Setting setting : entry.declarations().clientProperties()) {
                if (CommandKeys.contains(setting.key())) {
                    problems.warning(
                            "client-command",
                            setting.origin().place(),
                            setting.key() + " is held back from clients, because it says what command to run. Remove"
                                    + " this hadoopClientProperty. A user who needs the key can pass it with -D.");
                }
            }
        }
    }
}
