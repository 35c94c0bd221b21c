package org.griddir.spi.resolve;

import java.util.List;

/**
 * What tuning needs to know of a host.
 *
 * @param memory in bytes
 * @param mountPoints what a {@code *} in a storage dir is matched against
 */
public record Hardware(int cores, long memory, int disks, List<String> mountPoints) {
    public Hardware {
        mountPoints = List.copyOf(mountPoints);
    }
}
