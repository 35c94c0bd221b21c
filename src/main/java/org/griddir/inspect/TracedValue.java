package org.griddir.inspect;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
    private static final String ENV_FILE = "hadoop-env.sh";

    public enum Kind {
        PROPERTY,
        VARIABLE,
        FILE
    }

    public record Overridden(String value, Origin origin) {}

    /** All that the host gets. */
    public static List<TracedValue> allOf(HostConfig config) {
        SecretReferences references = new SecretReferences();
        config.configuration().properties().forEach(property -> references.add(property.key(), property.value()));
        config.variables().forEach(variable -> references.add(variable.name(), variable.value()));
        Set<String> secrets = references.secretNames();
        Stream<TracedValue> properties =
                config.configuration().properties().stream().map(property -> of(property, secrets));
        return all(properties, config.variables(), config.files(), secrets);
    }

    /** What one entry says, before any layer is put over it. */
    public static List<TracedValue> declaredIn(Declarations declared, HadoopVersion version, Set<String> secrets) {
        Stream<TracedValue> properties = Stream.concat(
                        declared.properties().stream(), declared.clientProperties().stream())
                .map(setting -> of(setting, declared.finalKeys(), version, secrets));
        return all(properties, declared.variables(), declared.files(), secrets);
    }

    private static List<TracedValue> all(
            Stream<TracedValue> properties, List<Variable> variables, List<ConfigFile> files, Set<String> secrets) {
        Map<String, List<Variable>> byName =
                variables.stream().collect(Collectors.groupingBy(Variable::name, TreeMap::new, Collectors.toList()));
        return Stream.of(
                        properties,
                        byName.values().stream().map(assignments -> ofAssignments(assignments, secrets)),
                        files.stream().map(TracedValue::of))
                .flatMap(Function.identity())
                .toList();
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

    private static TracedValue of(Setting setting, List<String> finalKeys, HadoopVersion version, Set<String> secrets) {
        String key = Keys.spell(setting.key(), version);
        boolean isFinal = finalKeys.stream()
                .anyMatch(marked -> Keys.spell(marked, version).equals(key));
        return new TracedValue(
                Kind.PROPERTY,
                setting.file().orElseGet(() -> Catalog.layout(version).fileOf(key)),
                key,
                Secrets.shown(key, setting.value(), secrets),
                isFinal,
                setting.origin(),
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
                ENV_FILE,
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
    boolean answersTo(String asked, HadoopVersion version) {
        String bare = asked.startsWith(file + ":") ? asked.substring(file.length() + 1) : asked;
        return asked.equals(file)
                || name.equals(kind == Kind.VARIABLE ? VariableNames.spell(bare, version) : Keys.spell(bare, version));
    }
}
