package org.griddir.service.hdfs.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.griddir.os.ProgramResult;
import org.griddir.resolve.Machine;
import org.griddir.resolve.Resolver;
import org.griddir.service.hdfs.HdfsCommands;
import org.griddir.testing.Ldif;
import org.junit.jupiter.api.Test;

class FileScanTest {
    private static final String GRID = """
            dn: clusterName=red

            dn: cn=master,clusterName=red
            objectClass: hadoopNameNode
            hostname: nn
            """;

    @Test
    void withoutFsckThePoliciesComeFromAListingOfFiles() {
        String listing = """
                drwxr-xr-x   - hdfs supergroup  RS-6-3-1024k          0 2026-03-03 09:30 /empty
                -rw-r--r--   1 hdfs supergroup XOR-2-1-1024k         19 2026-03-03 09:30 /cold/words
                -rw-r--r--   3 hdfs supergroup    Replicated         19 2026-03-03 09:30 /RS-10-4-1024k
                """;

        FileScan scan = FileScan.run(
                new HdfsCommands(Resolver.resolve(Ldif.grid(GRID), "nn", Machine.ELSEWHERE)),
                true,
                call -> call.arguments().contains("fsck")
                        ? new ProgramResult(255, "SSLHandshakeException")
                        : new ProgramResult(0, listing));

        assertThat(scan.stripes()).isEqualTo(List.of(new Stripe("XOR-2-1-1024k", 2, 1)));
        assertThat(scan.wellPlaced()).isFalse();
    }
}
