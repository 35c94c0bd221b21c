package org.griddir.cli;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.griddir.config.ConfigurationBuilder;
import org.griddir.config.Layer;
import org.griddir.host.HostHardware;
import org.griddir.model.Failure;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Origin;
import org.griddir.model.Place;
import org.griddir.model.Sizes;
import org.griddir.model.TuningPolicy;
import org.griddir.report.TuningReport;
import org.griddir.service.Catalog;
import org.griddir.service.mr1.Mr1Roles;
import org.griddir.service.mr1.SlotFormulas;
import org.griddir.spi.resolve.Hardware;
import org.griddir.spi.resolve.Tuning;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "tune", description = "Print what tuning would choose for some hardware; by default, this machine's.")
final class TuneCommand extends Subcommand {
    @Option(names = "--cores", paramLabel = "N")
    @Nullable
    Integer cores;

    @Option(names = "--memory", paramLabel = "SIZE", description = "RAM, such as 64g.")
    @Nullable
    String memory;

    @Option(names = "--disks", paramLabel = "N")
    @Nullable
    Integer disks;

    @Option(
            names = "--hadoop-version",
            paramLabel = "VERSION",
            description = "1, 2 or 3. Default: 1 with slots or dense, else 3.")
    @Nullable
    String version;

    @Option(names = "--policy", paramLabel = "POLICY", description = "balanced (the default), dense or off.")
    TuningPolicy policy = TuningPolicy.BALANCED;

    @Option(
            names = "--reserved",
            paramLabel = "SIZE",
            description = "Memory to keep from tasks, as hadoopReservedMemory.")
    @Nullable
    String reserved;

    @Option(names = "--map-slots", paramLabel = "N", description = "Take this as set (Hadoop 1).")
    @Nullable
    Integer mapSlots;

    @Option(names = "--reduce-slots", paramLabel = "N", description = "Take this as set (Hadoop 1).")
    @Nullable
    Integer reduceSlots;

    @Option(names = "--json", description = "Print JSON, with the arithmetic behind each value.")
    boolean json;

    @Override
    public Integer call() {
        Map<String, String> slots = new TreeMap<>();
        count("--map-slots", mapSlots, 0).ifPresent(count -> slots.put(SlotFormulas.MAPS, count.toString()));
        count("--reduce-slots", reduceSlots, 0).ifPresent(count -> slots.put(SlotFormulas.REDUCES, count.toString()));
        HadoopVersion chosen = version(!slots.isEmpty());
        Origin flags = new Origin.Rule("the command line", Place.of("the command line"));
        ConfigurationBuilder given = new ConfigurationBuilder(Catalog.layout(chosen), List.of(), flags.place());
        slots.forEach((key, count) -> given.putIfAbsent(Layer.GRID, key, count, flags));
        Tuning tuning = new Tuning(policy, size("--reserved", reserved));
        Hardware hardware = hardware();
        TuningReport report = new TuningReport(
                policy == TuningPolicy.OFF
                        ? List.of()
                        : Catalog.jobSystem(chosen).formulas().choose(tuning, hardware, given.build()));
        if (json) {
            report.printJson(out());
        } else {
            report.print(out(), this::note);
        }
        return DONE;
    }

    private HadoopVersion version(boolean slots) {
        String named = Objects.requireNonNullElse(version, slots || policy == TuningPolicy.DENSE ? "1" : "3");
        HadoopVersion found = HadoopVersion.parse(named)
                .orElseThrow(() ->
                        Failure.usage("--hadoop-version must be 1, 2, 3 or a full version, not \"" + named + "\""));
        if (slots && !found.has(Mr1Roles.TASK_TRACKER)) {
            throw Failure.usage(
                    "Hadoop " + found + " has containers, not slots; leave out --map-slots and --reduce-slots");
        }
        return found;
    }

    private Hardware hardware() {
        Hardware own = HostHardware.read();
        return new Hardware(
                count("--cores", cores, 1).orElse(own.cores()),
                size("--memory", memory).orElse(own.memory()),
                count("--disks", disks, 1).orElse(own.disks()),
                List.of());
    }

    private static Optional<Integer> count(String flag, @Nullable Integer value, int least) {
        if (value != null && value < least) {
            throw Failure.usage(flag + " must be at least " + least + ", not " + value);
        }
        return Optional.ofNullable(value);
    }

    // A bare 64 would be bytes, which nobody means.
    private static Optional<Long> size(String flag, @Nullable String text) {
        return Optional.ofNullable(text)
                .map(given -> Sizes.bytes(given).stream()
                        .filter(bytes -> bytes == 0 || bytes >= Sizes.MEGABYTE)
                        .findFirst()
                        .orElseThrow(() -> Failure.usage(
                                flag + " must be a size with its unit, such as 64g, not \"" + given + "\"")));
    }
}
