package org.griddir.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.Base64;
import java.util.List;
import org.griddir.model.Grid;
import org.griddir.model.Setting;
import org.griddir.model.Variable;

/** Any bytes as a property or a variable are refused, or keep what follows the first {@code =} exactly. */
class AssignmentsFuzzTest {
    @FuzzTest(maxDuration = "1m")
    void property(byte[] line) {
        for (Grid grid : gridWith("hadoopProperty", line)) {
            assertThat(grid.declarations().properties())
                    .extracting(Setting::value)
                    .containsExactly(valueIn(line));
            LdifFuzzTest.survives(grid);
        }
    }

    @FuzzTest(maxDuration = "1m")
    void variable(byte[] line) {
        for (Grid grid : gridWith("hadoopEnv", line)) {
            Variable variable = grid.declarations().variables().get(0);
            assertThat(variable.value()).isEqualTo(valueIn(line));
            assertThat(variable.references()).allMatch(Variable::isName);
            LdifFuzzTest.survives(grid);
        }
    }

    private static List<Grid> gridWith(String attribute, byte[] line) {
        return LdifFuzzTest.read("dn: clusterName=red\n" + attribute + ":: "
                + Base64.getEncoder().encodeToString(line));
    }

    private static String valueIn(byte[] line) {
        return new String(line, UTF_8).split("=", 2)[1];
    }
}
