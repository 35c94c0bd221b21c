package org.griddir.service.hdfs.host;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import org.griddir.model.Grid;
import org.griddir.model.Problems;
import org.griddir.resolve.Machine;
import org.griddir.resolve.Resolver;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.testing.Ldif;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PastNameNodesTest {
    /** A grid is its NameNode groups, each with its hosts and perhaps its nameservice. The question is host b's. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a               | b               | a
            a               | a,b             | a
            a,c             | a,b             | a,c
            one=a,b         | two=a,b         | a,b
            one=a two=c     | one=a two=b     | c
            a               | one=a two=b     | ''
            one=a           | one=c two=b     | ''
            one=a three=c   | one=a two=b     | ''
            """)
    void aNameserviceIsFollowedThroughMovesAndRenames(String earlier, String today, String served) {
        PastNameNodes past = new PastNameNodes(
                grid(today), "b", (grid, host) -> Resolver.resolve(grid, host, Machine.ELSEWHERE, new Problems()));

        assertThat(past.in(grid(earlier)).stream().map(HostConfig::host).collect(joining(",")))
                .isEqualTo(served);
    }

    private static Grid grid(String groups) {
        StringBuilder ldif = new StringBuilder("""
                dn: clusterName=red
                objectClass: hadoopGlobalConfig
                hadoopVersion: 3

                dn: cn=journals,clusterName=red
                objectClass: hadoopJournalNode
                hostname: j[1-3]
                """);
        for (String group : groups.split(" ")) {
            String[] parts = group.split("=");
            String hosts = parts[parts.length - 1];
            ldif.append("\ndn: cn=%s,clusterName=red\nobjectClass: hadoopNameNode\nhostname: %s\n"
                    .formatted(hosts.charAt(0), hosts));
            if (parts.length > 1) {
                ldif.append("hadoopNameservice: ").append(parts[0]).append('\n');
            }
        }
        return Ldif.grid(ldif.toString());
    }
}
