package org.griddir.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Optional;
import java.util.Set;
import org.griddir.hadoop.Keys;
import org.griddir.model.HadoopVersion;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Writes out every default of a release, as management tools do. KeysIT holds the defaults to Hadoop's jars. */
class DefaultsTest {
    /** By default these put the masters on each host itself, which no grid of several hosts can run with. */
    private static final Set<String> MASTERS =
            Set.of("fs.defaultFS", "fs.default.name", "mapred.job.tracker", "yarn.resourcemanager.hostname");

    private static final Set<String> RULES_OF_FORM =
            Set.of("value-type", "value-unit", "address", "path", "template", "reference", "companion");

    @ParameterizedTest
    @EnumSource
    void noDefaultIsAnErrorOrMalformed(HadoopVersion version, @TempDir Path folder) throws IOException {
        SoundGrid grid = new SoundGrid(version);
        for (String key : Keys.known(version)) {
            Optional<String> value = Keys.defaultOf(key, version);
            if (value.isPresent()
                    && !MASTERS.contains(key)
                    && Keys.spell(key, version).equals(key)) {
                byte[] property = (key + "=" + value.get()).getBytes(UTF_8);
                grid.add("red", "hadoopProperty:: " + Base64.getEncoder().encodeToString(property));
            }
        }

        assertThat(grid.text().lines()).hasSizeGreaterThan(200);
        assertThat(grid.checkIn(folder).all())
                .filteredOn(problem -> problem.isError() || RULES_OF_FORM.contains(problem.rule()))
                .isEmpty();
    }
}
