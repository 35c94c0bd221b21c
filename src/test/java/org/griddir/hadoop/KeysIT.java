package org.griddir.hadoop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.griddir.model.HadoopVersion.ONE;
import static org.griddir.model.HadoopVersion.THREE;
import static org.griddir.model.HadoopVersion.TWO;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.griddir.model.HadoopVersion;
import org.griddir.service.Catalog;
import org.griddir.testing.HadoopConfiguration;
import org.griddir.testing.HadoopInstall;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the key tables to Hadoop's jars. With {@code -Dgriddir.update=true} it rewrites them instead. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class KeysIT {
    private static final String UPDATE = "griddir.update";
    private static final Path TABLES = Path.of("src/main/resources/org/griddir/hadoop");

    private final Map<HadoopVersion, List<Path>> jars = new EnumMap<>(HadoopVersion.class);
    private final Map<HadoopVersion, Release> releases = new EnumMap<>(HadoopVersion.class);

    @BeforeAll
    void readJars() throws IOException {
        for (HadoopVersion version : HadoopVersion.values()) {
            jars.put(version, HadoopInstall.fromMavenCentral(version).jars());
            releases.put(version, new Release(version, jars.get(version)));
        }
    }

    @Test
    void tablesSayWhatTheJarsSay() throws Exception {
        Map<String, String> tables = new KeyTables(releases).files();
        tables.put("types.tsv", GetterCalls.table(jars));
        for (Map.Entry<String, String> table : tables.entrySet()) {
            Path file = TABLES.resolve(table.getKey());
            if (Boolean.getBoolean(UPDATE)) {
                Files.writeString(file, table.getValue());
            }
            assertThat(file).as("-D%s=true rewrites %s", UPDATE, file).hasContent(table.getValue());
        }
    }

    @ParameterizedTest
    @EnumSource
    @DisabledIfSystemProperty(named = UPDATE, matches = "true")
    void noKeyIsSpeltInAWayThatHadoopDeprecates(HadoopVersion version) {
        Release release = releases.get(version);
        List<String> deprecated = release.deprecatedKeys().stream()
                .filter(key -> version != TWO || !(diedWithTheJobTracker(key) || KeyTables.keepsForEarlierTwo(key)))
                .toList();
        for (Release source : releases.values()) {
            assertThat(source.keys().stream().map(key -> Keys.spell(key, version)))
                    .noneMatch(deprecated::contains);
        }
        deprecated.forEach(key -> assertThat(Keys.spell(key, version)).isEqualTo(release.successorOf(key)));
    }

    @Test
    @DisabledIfSystemProperty(named = UPDATE, matches = "true")
    void hadoopTwoKeepsTheNamesThatItsEarlierReleasesRead() {
        assertThat(Keys.spell("hadoop.zk.acl", TWO)).isEqualTo("yarn.resourcemanager.zk-acl");
        assertThat(releases.get(TWO).deprecatedKeys().stream().filter(KeyTables::keepsForEarlierTwo))
                .contains("yarn.resourcemanager.zk-address", "dfs.encryption.key.provider.uri")
                .allSatisfy(key -> assertThat(Keys.spell(key, TWO)).isEqualTo(key));
    }

    @Test
    void hadoopTwoKeepsTheNamesThatAJobTrackerReads() {
        assertThat(releases.get(TWO).deprecatedKeys().stream().filter(this::diedWithTheJobTracker))
                .contains("mapred.job.tracker.http.address")
                .allSatisfy(key -> assertThat(Keys.spell(key, TWO)).isEqualTo(key));
    }

    @ParameterizedTest
    @EnumSource
    @DisabledIfSystemProperty(named = UPDATE, matches = "true")
    void defaultsAreWhatHadoopReads(HadoopVersion version) {
        HadoopConfiguration defaults = releases.get(version).classes().defaults();

        assertThat(defaults.keys().stream()
                        .filter(key -> Keys.spell(key, version).equals(key)))
                .isNotEmpty()
                .allSatisfy(
                        key -> assertThat(Keys.defaultOf(key, version)).as(key).isEqualTo(defaults.raw(key)));
    }

    @ParameterizedTest
    @EnumSource
    void noKeyGoesToAFileThatItsDefaultWouldOverride(HadoopVersion version) {
        releases.get(version).defaults().forEach((key, found) -> {
            if (!found.project().equals("core")) {
                assertThat(Catalog.layout(version).fileOf(key)).as(key).isNotEqualTo("core-site.xml");
            }
            if (found.project().equals("mapred")) {
                assertThat(Catalog.layout(version).fileOf(key)).as(key).startsWith("mapred-");
            }
        });
    }

    private boolean diedWithTheJobTracker(String key) {
        return releases.get(ONE).evidenceFor(key) > 0 && Keys.spell(key, THREE).equals(key);
    }
}
