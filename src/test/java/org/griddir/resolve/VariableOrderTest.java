package org.griddir.resolve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.griddir.model.Variable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test has a chain whose names rise along it, and one whose names fall. */
class VariableOrderTest {
    @ParameterizedTest
    @ValueSource(ints = {1, -1})
    void aChainOfAThousandIsOrderedFromItsEnd(int step) {
        List<Variable> variables = chain(1000, step);

        assertThat(variables).hasSize(1000);
        for (int index = 1; index < variables.size(); index++) {
            assertThat(variables.get(index).references())
                    .containsExactly(variables.get(index - 1).name());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, -1})
    void aLongerChainIsRefusedOnce(int step) {
        for (int length : List.of(1001, 20_000)) {
            assertThatThrownBy(() -> chain(length, step)).message().containsOnlyOnce("limit of 1,000 variables");
        }
    }

    private static List<Variable> chain(int length, int step) {
        StringBuilder ldif = new StringBuilder();
        for (int link = 1; link <= length; link++) {
            int number = 50_000 + link * step;
            ldif.append("hadoopEnv: V" + number + "=" + (link == length ? "end" : "$V" + (number + step)) + "\n");
        }
        return Resolved.config(ldif + "\ng\nhostname: h", "h").variables();
    }
}
