package org.griddir.secret;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.model.Declarations;
import org.griddir.model.Grid;

/**
 * Finds the keys, variables and files that are secret by their use: {@code site.x} in {@code db.password=${site.x}},
 * and {@code bind} in {@code ldap.password.file=/etc/hadoop/bind}.
 */
public final class SecretReferences {
    private static final Pattern REFERENCE = Pattern.compile("\\$\\{(?:env\\.)?([\\w.-]++)}|\\$(\\w++)");

    private static final Pattern SECRET_FILE = Pattern.compile(
            "(?i)(?:(?:keytab|secret|password)[._-]?(?:file|path)=|(?:zk|zookeeper)[.-]auth=@)[\"']?([^\\s\"',]++)");

    /** Hadoop fills in no more than this in one value. */
    private static final int MOST_SUBSTITUTIONS = 20;

    private final Map<String, String> values = new HashMap<>();
    private final Set<String> files = new HashSet<>();
    private final List<Map.Entry<String, String>> referring = new ArrayList<>();

    public static Set<String> namesIn(Grid grid) {
        SecretReferences references = new SecretReferences();
        references.add(grid.declarations());
        grid.groups().forEach(group -> references.add(group.declarations()));
        return references.secretNames();
    }

    private void add(Declarations declared) {
        declared.properties().forEach(setting -> add(setting.key(), setting.value()));
        declared.clientProperties().forEach(setting -> add(setting.key(), setting.value()));
        declared.variables().forEach(variable -> add(variable.name(), variable.value()));
    }

    public void add(String name, String value) {
        values.put(name, value);
        if (value.contains("/") || name.endsWith("file")) {
            Matcher file = SECRET_FILE.matcher(name + "=" + value);
            while (file.find()) {
                files.add(file.group(1).substring(file.group(1).lastIndexOf('/') + 1));
            }
        }
        if (value.contains("$")) {
            referring.add(Map.entry(name, value));
        }
    }

    public Set<String> secretNames() {
        Set<String> names = new HashSet<>(files);
        for (Map.Entry<String, String> entry : new HashSet<>(referring)) {
            follow(entry.getKey(), entry.getValue(), names);
        }
        return names;
    }

    private void follow(String name, String written, Set<String> names) {
        String value = written;
        int from = 0;
        for (int count = 0; count < MOST_SUBSTITUTIONS; count++) {
            Matcher reference = REFERENCE.matcher(value);
            if (!reference.find(from)) {
                return;
            }
            String target = reference.group(1) == null ? reference.group(2) : reference.group(1);
            String filling = values.get(target);
            if (filling == null || target.equals(name) || filling.length() > Suspicion.JUDGED_LENGTH) {
                from = reference.end();
                continue;
            }
            from = reference.start();
            value = value.substring(0, from) + filling + value.substring(reference.end());
            if (!Secrets.inProperty(target, filling)
                    && Suspicion.CERTAIN.isConfirmedBy(filling)
                    && Secrets.covers(name, value, from, from + filling.length())) {
                names.add(target);
            }
        }
    }
}
