package org.griddir.service.hdfs.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Place;
import org.griddir.model.Problems;
import org.griddir.model.Sizes;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.spi.check.Amount;
import org.griddir.spi.check.CheckedGrid;
import org.griddir.spi.check.CheckedHost;
import org.griddir.spi.check.Wording;

/** The size and the copies of HDFS's blocks. */
final class BlockRules {
    private static final String LEAST_COPIES = "dfs.namenode.replication.min";
    private static final long LARGEST_LIKELY_MEGABYTES = 4096;

    private BlockRules() {}

    static void checkSize(Configuration configuration, Problems problems) {
        Optional<Amount> found = Amount.of(configuration, "dfs.blocksize");
        if (found.isEmpty()) {
            return;
        }
        Amount size = found.get();
        Optional<Amount> least = Amount.of(configuration, "dfs.namenode.fs-limits.min-block-size");
        Optional<Amount> chunk = Amount.positive(configuration, "dfs.bytes-per-checksum");
        boolean enforcesLeast = configuration.version() != HadoopVersion.ONE;
        if (enforcesLeast && least.isPresent() && least.get().exceeds(size)) {
            problems.error(
                    "block-size",
                    size.placeWith(least.get()),
                    "every write fails, because " + size + " is below " + least.get() + ". "
                            + adviceFor(size.number()));
        } else if (chunk.isPresent()
                && (size.number() <= 0 || size.number() % chunk.get().number() != 0)) {
            problems.error(
                    "block-size",
                    size.placeWith(chunk.get()),
                    "every write fails, because " + size + " is no multiple of " + chunk.get() + ". "
                            + adviceFor(size.number()));
        } else if (size.number() < Sizes.MEGABYTE) {
            problems.warning(
                    "block-size",
                    size.place(),
                    size + " makes so many blocks that they soon fill the NameNode's memory. "
                            + adviceFor(size.number()));
        }
    }

    private static String adviceFor(long size) {
        if (size > 0 && size <= LARGEST_LIKELY_MEGABYTES) {
            return "It is in bytes: for " + size + " MB, write " + size + "m in dfs-block-size, or "
                    + size * Sizes.MEGABYTE + ".";
        }
        return "Use a whole number of megabytes, such as 128m in dfs-block-size.";
    }

    static void checkReplication(CheckedGrid grid, Problems problems) {
        List<Configuration> writers = new ArrayList<>(grid.clients().values());
        grid.hosts().forEach(host -> writers.add(host.configuration()));
        List<Amount> factors = new ArrayList<>();
        for (Configuration writer : writers) {
            Amount.positive(writer, "dfs.replication").ifPresent(factors::add);
        }
        long dataNodes = grid.countInService(HdfsRoles.DATA_NODE);
        for (CheckedHost nameNode : grid.hostsWith(HdfsRoles.NAME_NODE)) {
            for (Amount copies : factors) {
                checkLimits(copies, nameNode.configuration(), problems);
            }
            if (dataNodes > 0) {
                checkEnoughDataNodes(dataNodes, factors, nameNode, problems);
            }
        }
    }

    private static void checkLimits(Amount copies, Configuration nameNode, Problems problems) {
        Optional<Amount> most = Amount.positive(nameNode, "dfs.replication.max");
        if (most.isPresent() && copies.exceeds(most.get())) {
            problems.error(
                    "replication",
                    copies.placeWith(most.get()),
                    "every write fails, because " + copies + " is above " + most.get()
                            + ". Lower the first, or raise the second.");
        }
        Optional<Amount> least = Amount.positive(nameNode, LEAST_COPIES);
        if (least.isPresent() && least.get().exceeds(copies)) {
            problems.error(
                    "replication",
                    copies.placeWith(least.get()),
                    "every write fails, because " + copies + " is below " + least.get()
                            + ". Raise the first, or lower the second.");
        }
    }

    private static void checkEnoughDataNodes(
            long dataNodes, List<Amount> factors, CheckedHost nameNode, Problems problems) {
        String gridHas = " and the grid has " + Wording.count(dataNodes, "DataNode");
        for (Amount copies : factors) {
            if (copies.number() > dataNodes) {
                Place place = copies.value().isWritten()
                        ? copies.place()
                        : nameNode.masters().place();
                problems.warning(
                        "replication",
                        place,
                        "every block stays under-replicated, because " + copies + gridHas + ". Set it to " + dataNodes
                                + ", or add DataNodes.");
            }
        }
        Optional<Amount> toClose = Amount.of(nameNode.configuration(), LEAST_COPIES);
        if (toClose.isPresent() && toClose.get().number() > dataNodes) {
            problems.error(
                    "replication",
                    toClose.get().place(),
                    "no file can be closed, because " + toClose.get() + gridHas + ". Lower it, or add DataNodes.");
        }
        Optional<Amount> toStart = Amount.of(nameNode.configuration(), "dfs.namenode.safemode.min.datanodes");
        if (toStart.isPresent() && toStart.get().number() > dataNodes) {
            problems.error(
                    "replication",
                    toStart.get().place(),
                    "the NameNode stays in safe mode, because " + toStart.get() + gridHas + ". Lower it.");
        }
    }
}
