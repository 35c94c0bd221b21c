package org.griddir;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Holds the code to the package table of docs/code.md. */
class ArchitectureTest {
    private static final String ROOT = "org.griddir.";
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.griddir");
    private static final Map<String, String> LIBRARIES =
            Map.of("com.unboundid.", "UnboundID", "com.fasterxml.", "Jackson", "picocli", "picocli");

    @Test
    void packagesUseOnlyWhatTheTableAllows() throws IOException {
        Map<String, List<String>> table = table();
        Set<String> breaches = new TreeSet<>();
        for (JavaClass user : CLASSES) {
            String home = partOf(user).orElseThrow();
            assertThat(table).containsKey(home);
            Set<String> allowed = reach(home, table);
            user.getDirectDependenciesFromSelf()
                    .forEach(dependency -> partOf(dependency.getTargetClass())
                            .filter(part -> !allowed.contains(part))
                            .ifPresent(part -> breaches.add(user.getName() + " uses " + part)));
        }
        assertThat(breaches).isEmpty();
    }

    @Test
    void theMiddleTouchesNoFileNetworkOrClock() {
        noClasses()
                .that()
                .resideInAnyPackage(ROOT + "model", ROOT + "resolve", ROOT + "render", ROOT + "check")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.nio\\.file\\.Files|java\\.io\\.File.*|java\\.net\\.(Inet|Socket).*|java\\.lang\\.Process.*|java\\.time\\.Clock")
                .orShould()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(CLASSES);
    }

    @Test
    void noStaticFieldCanChange() {
        fields().that().areStatic().should().beFinal().check(CLASSES);
    }

    private static Map<String, List<String>> table() throws IOException {
        return Pattern.compile("(?m)^\\| `(\\w+)` \\|.*\\|(.*)\\|$")
                .matcher(Files.readString(Path.of("docs/code.md")))
                .results()
                .collect(Collectors.toMap(
                        row -> row.group(1), row -> List.of(row.group(2).strip().split(", "))));
    }

    private static Set<String> reach(String part, Map<String, List<String>> table) {
        Set<String> reached = new TreeSet<>(Set.of(part));
        table.getOrDefault(part, List.of()).forEach(used -> reached.addAll(reach(used, table)));
        return reached;
    }

    private static Optional<String> partOf(JavaClass type) {
        String name = type.getBaseComponentType().getPackageName();
        return name.startsWith(ROOT)
                ? Optional.of(name.substring(ROOT.length()))
                : LIBRARIES.keySet().stream()
                        .filter(name::startsWith)
                        .findFirst()
                        .map(LIBRARIES::get);
    }
}
