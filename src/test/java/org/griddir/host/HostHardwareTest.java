package org.griddir.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.griddir.testing.Folders.put;

import java.nio.file.Path;
import java.util.List;
import org.griddir.spi.resolve.Hardware;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostHardwareTest {
    private static final long GIGABYTE = 1L << 30;

    @TempDir
    Path root;

    @BeforeEach
    void installMemory() {
        put(root.resolve("proc/meminfo"), "MemTotal:       67108864 kB\nMemFree:  1 kB\n");
    }

    private Hardware read() {
        return new HostHardware(root).read(16);
    }

    @Test
    void theTightestGroupAboveBindsInVersionTwo() {
        put(root.resolve("proc/self/cgroup"), "0::/hadoop.slice/griddir.service\n");
        put(root.resolve("sys/fs/cgroup/hadoop.slice/griddir.service/memory.max"), "max\n");
        assertThat(read().memory()).isEqualTo(64 * GIGABYTE);

        put(root.resolve("sys/fs/cgroup/hadoop.slice/memory.max"), 8 * GIGABYTE + "\n");
        assertThat(read().memory()).isEqualTo(8 * GIGABYTE);
    }

    @Test
    void aContainerSeesItsOwnGroupAsTheTopOneInVersionOne() {
        put(root.resolve("proc/self/cgroup"), "5:cpu,cpuacct:/docker/1\n4:memory:/docker/1\n");
        put(root.resolve("sys/fs/cgroup/memory/memory.limit_in_bytes"), "9223372036854771712\n");
        assertThat(read().memory()).isEqualTo(64 * GIGABYTE);

        put(root.resolve("sys/fs/cgroup/memory/memory.limit_in_bytes"), 4 * GIGABYTE + "\n");
        assertThat(read().memory()).isEqualTo(4 * GIGABYTE);
    }

    @Test
    void eachDataDiskCountsOnceAndTheSystemsNotAtAll() {
        put(root.resolve("proc/self/mounts"), """
                /dev/sda2 / ext4 rw 0 0
                /dev/sda1 /boot/efi vfat rw 0 0
                tmpfs /run tmpfs rw 0 0
                /dev/loop3 /mnt/image squashfs ro 0 0
                /dev/sdb1 /data/10 xfs rw 0 0
                /dev/sdb2 /data/9 xfs rw 0 0
                /dev/nvme0n1p1 /data/my\\040disk xfs rw 0 0
                /dev/nvme1n1 /data/b xfs rw 0 0
                /dev/mapper/vg-data /srv xfs rw 0 0
                """);

        assertThat(read().disks()).isEqualTo(4);
        assertThat(read().mountPoints()).containsSubsequence("/data/9", "/data/10", "/data/my disk");
    }

    @Test
    void thisMachineHasSomeOfEach() {
        Hardware hardware = HostHardware.read();

        assertThat(List.of((long) hardware.cores(), hardware.memory(), (long) hardware.disks()))
                .allMatch(count -> count > 0);
        assertThat(hardware.mountPoints()).contains("/");
    }
}
