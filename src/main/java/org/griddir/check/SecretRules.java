package org.griddir.check;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.griddir.model.ConfigFile;
import org.griddir.model.Grid;
import org.griddir.model.Place;
import org.griddir.model.Problem;
import org.griddir.model.Problems;
import org.griddir.model.Setting;
import org.griddir.model.Variable;
import org.griddir.secret.SecretReferences;
import org.griddir.secret.Secrets;

/** Whoever can read the grid can read what stands in it. No finding here holds a value. */
public final class SecretRules {
    private static final String FOR_PROPERTY =
            "Move it to each host's local-dir, or to a credential provider (hadoop.security.credential.provider.path).";
    private static final String FOR_VARIABLE = "Keep it in a file in each host's local-dir, and name that file here.";
    private static final String FOR_FILE = "Move the file to each host's local-dir.";

    private SecretRules() {}

    /** One error for each secret, silenced or not. */
    public static List<Problem> findIn(Grid grid) {
        Problems problems = new Problems();
        Declared declared = new Declared(grid);
        inProperties(declared, problems);
        inVariables(declared, problems);
        inFiles(declared, problems);
        return problems.list();
    }

    static void inProperties(Declared declared, Problems problems) {
        Set<String> usedAsSecrets = SecretReferences.namesIn(declared.grid());
        for (Setting setting : declared.settings().toList()) {
            if (Secrets.inProperty(setting.key(), setting.value()) || usedAsSecrets.contains(setting.key())) {
                report(declared, setting.origin().place(), setting.key(), FOR_PROPERTY, problems);
            }
        }
        for (Declared.Entry entry : declared.entries().toList()) {
            inDescription(declared, entry.place(), entry.declarations().description(), problems);
        }
    }

    static void inVariables(Declared declared, Problems problems) {
        Set<String> usedAsSecrets = SecretReferences.namesIn(declared.grid());
        for (Variable variable : declared.variables().toList()) {
            if (Secrets.inVariable(variable.name(), variable.value()) || usedAsSecrets.contains(variable.name())) {
                report(declared, variable.origin().place(), "variable " + variable.name(), FOR_VARIABLE, problems);
            }
        }
    }

    static void inFiles(Declared declared, Problems problems) {
        Set<String> usedAsSecrets = SecretReferences.namesIn(declared.grid());
        for (ConfigFile file : declared.files().toList()) {
            if (Secrets.inFile(file.name(), file.content()) || usedAsSecrets.contains(file.name())) {
                report(declared, file.origin().place(), "file " + file.name(), FOR_FILE, problems);
            }
            inDescription(declared, file.origin().place(), file.description(), problems);
        }
    }

    private static void inDescription(Declared declared, Place place, Optional<String> description, Problems problems) {
        if (description.isPresent() && Secrets.inText(description.get())) {
            report(declared, place, "this entry's description", "Remove it.", problems);
        }
    }

    private static void report(Declared declared, Place place, String subject, String advice, Problems problems) {
        problems.error(
                "secret",
                place,
                subject + " holds a secret, which everyone who can read the grid can read. " + advice
                        + " If it was ever stored, change it, and remove old revisions with griddir history "
                        + declared.grid().name() + " --prune --before REVISION.");
    }
}
