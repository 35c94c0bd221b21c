package org.griddir.client;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.griddir.testing.Run;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            li                            | listgrids
            compl                         | ''
            --url x ex                    | exec explain export
            listgrids --js                | --json
            env LDIF gr                   | green
            exec LDIF red --also c        | cyan
            job LDIF -grid r              | red
            job LDIF --grid v             | vault
            job LDIF -grid cyan -jt a     | adhoc
            job LDIF -grid red -jt j      | jt1 jt2
            fs LDIF -cp red:/a g          | green:/
            job LDIF -grid red -jar r     | ''
            exec LDIF red -- r            | ''
            fs --ldif r                   | ''
            """)
    void theLastWordIsCompleted(String line, String candidates) {
        Stream<String> words = Stream.of(("complete -- " + line).split(" "))
                .map(word -> word.equals("LDIF") ? "--ldif=" + Workstation.GRIDS : word);

        assertThat(Run.griddir(words.toArray()).succeeded().out().lines().collect(joining(" ")))
                .isEqualTo(candidates);
    }
}
