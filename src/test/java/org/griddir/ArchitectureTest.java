package org.griddir;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.model.HadoopVersion;
import org.griddir.service.Catalog;
import org.junit.jupiter.api.Test;

/** Holds the code to the package table of docs/code.md. */
class ArchitectureTest {
    private static final String ROOT = "org.griddir.";
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.griddir");
    private static final Map<String, String> LIBRARIES =
            Map.of("com.unboundid.", "UnboundID", "com.fasterxml.", "Jackson", "picocli", "picocli");
    private static final Pattern ROW = Pattern.compile("(?m)^\\| `([a-z.*]+)` \\|.*\\|(.*)\\|$");
    private static final Pattern NOT_AN_ENGINE = Pattern.compile("model|hadoop|config|secret|service(\\..+)?");

    @Test
    void eachPackageUsesOnlyWhatItsRowLists() throws IOException {
        Map<String, List<String>> table = table();
        Set<String> breaches = new TreeSet<>();
        for (JavaClass user : CLASSES) {
            String home = packageOf(user).orElseThrow();
            List<String> allowed = new ArrayList<>(List.of("model", home));
            allowed.addAll(table.get(rowOf(home, table)));
            for (Dependency dependency : user.getDirectDependenciesFromSelf()) {
                Optional<String> used = packageOf(dependency.getTargetClass());
                if (used.isPresent() && allowed.stream().noneMatch(name -> covers(name, used.get()))) {
                    breaches.add(user.getName() + " uses " + used.get());
                }
            }
        }

        assertThat(breaches).isEmpty();
    }

    @Test
    void noRowListsOneBelowIt() throws IOException {
        List<String> above = new ArrayList<>(LIBRARIES.values());
        table().forEach((row, uses) -> {
            above.add(row);
            for (String used : uses) {
                assertThat(above)
                        .as("%s uses %s", row, used)
                        .anyMatch(name -> covers(name, used) || covers(used, name));
            }
        });
    }

    @Test
    void onlyTheCatalogKnowsTheServices() {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + "service..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(ROOT + "service.*..")
                .check(CLASSES);
    }

    @Test
    void noEngineNamesAVersion() {
        Set<String> breaches = new TreeSet<>();
        for (JavaClass user : CLASSES) {
            for (JavaFieldAccess access : user.getFieldAccessesFromSelf()) {
                if (isEngine(packageOf(user).orElseThrow())
                        && access.getTargetOwner().isEquivalentTo(HadoopVersion.class)
                        && access.getTarget().getRawType().isEquivalentTo(HadoopVersion.class)
                        && !access.getName().equals("LATEST")) {
                    breaches.add(access.getDescription());
                }
            }
        }

        assertThat(breaches).isEmpty();
    }

    @Test
    void noEngineNamesADaemon() throws IOException {
        List<String> literals = Catalog.daemons().stream()
                .map(daemon -> '"' + daemon.name() + '"')
                .toList();
        Path root = Path.of("src/main/java/org/griddir");
        for (Path source : sourcesUnder(root)) {
            if (isEngine(root.relativize(source.getParent()).toString().replace('/', '.'))) {
                assertThat(Files.readString(source)).as("%s", source).doesNotContain(literals);
            }
        }
    }

    @Test
    void noTwoClassesHaveOneName() throws IOException {
        List<Path> sources = new ArrayList<>(sourcesUnder(Path.of("src/main/java")));
        sources.addAll(sourcesUnder(Path.of("src/test/java")));

        assertThat(sources.stream().map(Path::getFileName)).doesNotHaveDuplicates();
    }

    @Test
    void theMiddleTouchesNoFileNetworkOrClock() {
        noClasses()
                .that()
                .resideInAnyPackage(ROOT + "model", ROOT + "config", ROOT + "resolve", ROOT + "render", "..check")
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

    private static boolean isEngine(String name) {
        return !NOT_AN_ENGINE.matcher(name).matches();
    }

    private static List<Path> sourcesUnder(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file -> file.getFileName().toString().matches("[A-Z].*\\.java"))
                    .toList();
        }
    }

    private static Map<String, List<String>> table() throws IOException {
        Map<String, List<String>> table = new LinkedHashMap<>();
        ROW.matcher(Files.readString(Path.of("docs/code.md")))
                .results()
                .forEach(row -> table.put(
                        row.group(1),
                        row.group(2).isBlank()
                                ? List.of()
                                : List.of(row.group(2).strip().split(", "))));
        return table;
    }

    private static String rowOf(String name, Map<String, List<String>> table) {
        return table.keySet().stream()
                .filter(row -> covers(row, name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("docs/code.md has no row for " + name));
    }

    private static boolean covers(String pattern, String name) {
        return pattern.equals(name) || (pattern.endsWith(".*") && name.startsWith(pattern.replace("*", "")));
    }

    private static Optional<String> packageOf(JavaClass type) {
        String name = type.getBaseComponentType().getPackageName();
        if (name.startsWith(ROOT)) {
            return Optional.of(name.substring(ROOT.length()));
        }
        return LIBRARIES.keySet().stream().filter(name::startsWith).findFirst().map(LIBRARIES::get);
    }
}
