package org.griddir.model;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HostRangesTest {
    @ParameterizedTest
    @CsvFileSource(resources = "host-ranges.tsv", delimiter = '\t', numLinesToSkip = 1)
    void expandsAsClusterShellDoes(String text, String hosts) {
        if (hosts.equals("error")) {
            assertThatThrownBy(() -> HostRanges.expand(text))
                    .isInstanceOf(Failure.class)
                    .hasMessageContaining(text);
        } else {
            assertThat(HostRanges.expand(text).names()).containsExactlyInAnyOrder(hosts.split(" "));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            N1 , n2,,n3,        | n1,n2,n3
            n[1 - 2, 4] ! N2    | n1,n4
            n[1-5]&n[4-9]       | n4,n5
            n[1-3]^n[3-4]       | n1,n2,n4
            10.0.0.[9-10],::1   | 10.0.0.9,10.0.0.10,::1
            n[098-100]          | n098,n099,n100
            """)
    void takesSpacesCaseAndEveryOperator(String text, String hosts) {
        assertThat(HostRanges.expand(text)).hasToString(hosts);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n1 n2                       | Put commas between hosts
            n{1..3}                     | node[01-20]
            n1]                         | no host name
            -oProxyCommand              | no host name
            !n1                         | both sides
            n1!                         | both sides
            n[1-010]                    | same number of digits
            n[1-1000001]                | limit of 1,000,000
            a[1-9999]b[1-9999]c[1-9999] | limit of 1,000,000
            n1!n[1-99999999999]         | limit of 1,000,000
            """)
    void saysWhatIsWrong(String text, String cause) {
        assertThatThrownBy(() -> HostRanges.expand(text))
                .isInstanceOf(Failure.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "n1",
                "master,n[1-3,7]",
                "n[001-100]",
                "n[8-9,08-11]",
                "r[1-2]n[1-8].dc2.test",
                "10.0.[0-1].[1-254]",
                "r1n[1-3],r2n[1-2]"
            })
    void foldsToWhatAPersonWouldWrite(String text) {
        assertThat(HostRanges.fold(HostRanges.expand(text))).isEqualTo(text);
    }

    @Test
    void whatIsFoldedExpandsToTheSameHosts() {
        Random random = new Random(5670);
        for (int round = 0; round < 300; round++) {
            HostSet hosts = HostSet.of(Stream.generate(() -> name(random))
                    .limit(random.nextInt(200))
                    .toList());
            assertThat(HostRanges.expand(HostRanges.fold(hosts))).isEqualTo(hosts);
        }
    }

    private static String name(Random random) {
        return random.ints(1 + random.nextInt(4), 0, 6)
                .mapToObj(index -> "00129n".substring(index, index + 1))
                .collect(joining());
    }
}
