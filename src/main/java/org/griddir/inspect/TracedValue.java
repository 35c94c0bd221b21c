package org.griddir.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.griddir.config.ConfLayout;
import org.griddir.config.Property;
import org.griddir.hadoop.Keys;
import org.griddir.hadoop.VariableNames;
import org.griddir.model.ConfigFile;
import org.griddir.model.Declarations;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Origin;
import org.griddir.model.Setting;
import org.griddir.model.Variable;
import org.griddir.secret.SecretReferences;
import org.griddir.secret.Secrets;
import org.griddir.service.Catalog;
import org.griddir.spi.daemon.HostConfig;

/**
 * A property, variable or whole file, with where it came from. A secret in it is already hidden.
 *
 * @param value for a whole file, its size and mode
 * @param overridden what it beat, lowest first
 */
public record TracedValue(
        Kind kind,
        String file,
        String name,
        String value,
        boolean isFinal,
        Origin origin,
        List<Overridden> overridden) {

    public enum Kind {
        PROPERTY,
        VARIABLE,
        FILE
    }

    public record Overridden(String value, Origin origin) {}

    /** All that the host gets. */
    public static List<TracedValue> allOf(HostConfig config) {
        SecretReferences references = new SecretReferences();
        for (Property property : config.configuration().properties()) {
            references.add(property.key(), property.value());
        }
        for (Variable variable : config.variables()) {
            references.add(variable.name(), variable.value());
        }
        Set<String> secrets = references.secretNames();
        List<TracedValue> values = new ArrayList<>();
        for (Property property : config.configuration().properties()) {
            values.add(of(property, secrets));
        }
        values.addAll(variablesAndFiles(config.variables(), config.files(), secrets));
        return values;
    }

    /** What one entry says, before any layer is put over it. */
    static List<TracedValue> declaredIn(Declarations declared, HadoopVersion version, Set<String> secrets) {
        List<Setting> settings = new ArrayList<>(declared.properties());
        settings.addAll(declared.clientProperties());
        List<TracedValue> values = new ArrayList<>();
        for (Setting setting : settings) {
            values.add(of(Catalog.layout(version).place(setting), declared.finalKeys(), version, secrets));
        }
        values.addAll(variablesAndFiles(declared.variables(), declared.files(), secrets));
        return values;
    }

    private static List<TracedValue> variablesAndFiles(
            List<Variable> variables, List<ConfigFile> files, Set<String> secrets) {
        Map<String, List<Variable>> byName = new TreeMap<>();
        for (Variable variable : variables) {
            byName.computeIfAbsent(variable.name(), first -> new ArrayList<>()).add(variable);
        }
        List<TracedValue> values = new ArrayList<>();
        for (List<Variable> assignments : byName.values()) {
            values.add(ofAssignments(assignments, secrets));
        }
        for (ConfigFile file : files) {
            values.add(of(file));
        }
        return values;
    }

    private static TracedValue of(Property property, Set<String> secrets) {
        List<Overridden> overridden = property.overridden().stream()
                .map(setting ->
                        new Overridden(Secrets.shown(property.key(), setting.value(), secrets), setting.origin()))
                .toList();
        return new TracedValue(
                Kind.PROPERTY,
                property.file(),
                property.key(),
                Secrets.shown(property.key(), property.value(), secrets),
                property.isFinal(),
                property.origin(),
                overridden);
    }

    private static TracedValue of(Setting placed, List<String> finalKeys, HadoopVersion version, Set<String> secrets) {
        String file = placed.file().orElseThrow();
        String key = placed.key();
        boolean isFinal = finalKeys.contains(file + ":" + key)
                || finalKeys.stream()
                        .anyMatch(marked -> Keys.spell(marked, version).equals(key));
        return new TracedValue(
                Kind.PROPERTY,
                file,
                key,
                Secrets.shown(key, placed.value(), secrets),
                isFinal,
                placed.origin(),
                List.of());
    }

    private static TracedValue ofAssignments(List<Variable> assignments, Set<String> secrets) {
        List<Overridden> shown = assignments.stream()
                .map(variable ->
                        new Overridden(Secrets.shown(variable.name(), variable.value(), secrets), variable.origin()))
                .toList();
        Overridden last = shown.get(shown.size() - 1);
        return new TracedValue(
                Kind.VARIABLE,
                ConfLayout.ENV_SCRIPT,
                assignments.get(0).name(),
                last.value(),
                false,
                last.origin(),
                shown.subList(0, shown.size() - 1));
    }

    private static TracedValue of(ConfigFile file) {
        String summary = "%d bytes, mode %04o"
                .formatted(file.content().size(), file.access().mode());
        return new TracedValue(Kind.FILE, file.name(), file.name(), summary, false, file.origin(), List.of());
    }

    /** By its name in any spelling, alone or after {@code FILE:}, or by its file. */
    boolean matches(String asked, ConfLayout layout) {
        if (asked.equals(file)) {
            return true;
        }
        String bare = asked.startsWith(file + ":") ? asked.substring(file.length() + 1) : asked;
        if (kind == Kind.VARIABLE) {
            return name.equals(VariableNames.spell(bare, layout.version()));
        }
        return name.equals(layout.syntaxOf(file).isXml() ? Keys.spell(bare, layout.version()) : bare);
    }
}
