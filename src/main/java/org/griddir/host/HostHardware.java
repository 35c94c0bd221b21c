package org.griddir.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.griddir.model.Failure;
import org.griddir.model.Names;
import org.griddir.spi.resolve.Hardware;

/** This machine's cores, memory and disks, as far as its control groups let it use them. */
public final class HostHardware {
    private static final Pattern SYSTEM_MOUNT =
            Pattern.compile("/|/(boot|etc|usr|snap)(/.*)?|/(home|opt|tmp|var(/log|/tmp)?)");
    private static final Pattern DISK = Pattern.compile("/dev/(?!loop)(?:((?:[shv]|xv)d[a-z]+)\\d*|(.*\\d)p\\d+|(.+))");
    private static final Pattern OCTAL_ESCAPE = Pattern.compile("\\\\([0-7]{3})");

    private final Path root;

    HostHardware(Path root) {
        this.root = root;
    }

    public static Hardware read() {
        return new HostHardware(Path.of("/")).read(Runtime.getRuntime().availableProcessors());
    }

    Hardware read(int cores) {
        List<String[]> mounts = lines(root.resolve("proc/self/mounts")).stream()
                .map(line -> line.split(" "))
                .toList();
        List<String> mountPoints = mounts.stream()
                .map(mount -> OCTAL_ESCAPE
                        .matcher(mount[1])
                        .replaceAll(escape ->
                                Matcher.quoteReplacement(escape.group().translateEscapes())))
                .distinct()
                .sorted(Names.NATURAL)
                .toList();
        return new Hardware(cores, memory(), dataDisks(mounts), mountPoints);
    }

    /** A host with only its system disk keeps its data there. */
    private static int dataDisks(List<String[]> mounts) {
        long disks = mounts.stream()
                .filter(mount -> !SYSTEM_MOUNT.matcher(mount[1]).matches())
                .map(mount -> DISK.matcher(mount[0]))
                .filter(Matcher::matches)
                .map(device -> device.replaceFirst("$1$2$3"))
                .distinct()
                .count();
        return (int) Math.max(1, disks);
    }

    private long memory() {
        long installed = lines(root.resolve("proc/meminfo")).stream()
                .filter(line -> line.startsWith("MemTotal:"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) * 1024)
                .findFirst()
                .orElseThrow(() -> Failure.wrong("cannot tune this host: /proc/meminfo does not give its memory"));
        return lines(root.resolve("proc/self/cgroup")).stream()
                .flatMapToLong(line -> limitsOf(line.split(":", 3)))
                .reduce(installed, Math::min);
    }

    /** A line of /proc/self/cgroup is {@code ID:CONTROLLERS:PATH}, with no controllers in version 2. */
    private LongStream limitsOf(String[] membership) {
        if (membership[1].isEmpty()) {
            return limitsAlong("sys/fs/cgroup", membership[2], "memory.max");
        }
        return List.of(membership[1].split(",")).contains("memory")
                ? limitsAlong("sys/fs/cgroup/memory", membership[2], "memory.limit_in_bytes")
                : LongStream.empty();
    }

    // The limit of any group above binds too, and a container sees its own group as the top one.
    private LongStream limitsAlong(String hierarchy, String group, String file) {
        return Stream.iterate(Path.of(group), Objects::nonNull, Path::getParent)
                .flatMap(level -> lines(root.resolve(hierarchy + level).resolve(file)).stream())
                .filter(limit -> limit.matches("\\d{1,18}"))
                .mapToLong(Long::parseLong);
    }

    private static List<String> lines(Path file) {
        if (!Files.isReadable(file)) {
            return List.of();
        }
        try {
            return new String(Files.readAllBytes(file), UTF_8).lines().toList();
        } catch (IOException e) {
            throw Failure.cannot("read " + file, e);
        }
    }
}
