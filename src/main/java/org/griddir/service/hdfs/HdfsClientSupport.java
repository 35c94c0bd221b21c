package org.griddir.service.hdfs;

import java.util.List;
import java.util.Optional;
import org.griddir.spi.client.ClientSupport;
import org.griddir.spi.client.FileSystemSupport;

/** What the clients of HDFS need. */
final class HdfsClientSupport implements ClientSupport {
    @Override
    public List<String> userFiles() {
        return List.of("hdfs-env.sh");
    }

    @Override
    public Optional<FileSystemSupport> fileSystem() {
        return Optional.of(new HdfsFileSystems());
    }
}
