package org.griddir.check;

import java.util.Optional;
import java.util.stream.Stream;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.model.Grid;
import org.griddir.model.Problems;
import org.griddir.model.Sizes;
import org.griddir.service.hdfs.HdfsRoles;

/** The size and the copies of HDFS's blocks. */
final class BlockRules {
    private BlockRules() {}

    static void size(Conf conf, Problems problems) {
        conf.amount("dfs.blocksize").ifPresent(size -> {
            Optional<Amount> least = conf.amount("dfs.namenode.fs-limits.min-block-size")
                    .filter(limit -> HadoopFeature.HIGH_AVAILABILITY.isIn(conf.version()) && limit.exceeds(size));
            Optional<Amount> chunk = conf.positive("dfs.bytes-per-checksum")
                    .filter(bytes -> size.number() <= 0 || size.number() % bytes.number() != 0);
            String advice = size.number() > 0 && size.number() <= 4096
                    ? " It is in bytes: for " + size.number() + " MB, write " + size.number()
                            + "m in dfs-block-size, or " + size.number() * Sizes.MEGABYTE + "."
                    : " Use a whole number of megabytes, such as 128m in dfs-block-size.";
            if (least.isPresent()) {
                problems.error(
                        "block-size",
                        size.placeWith(least.get()),
                        "every write fails, because " + size + " is below " + least.get() + "." + advice);
            } else if (chunk.isPresent()) {
                problems.error(
                        "block-size",
                        size.placeWith(chunk.get()),
                        "every write fails, because " + size + " is no multiple of " + chunk.get() + "." + advice);
            } else if (size.number() < Sizes.MEGABYTE) {
                problems.warning(
                        "block-size",
                        size.place(),
                        size + " makes so many blocks that they soon fill the NameNode's memory." + advice);
            }
        });
    }

    static void replication(Survey survey, Problems problems) {
        long dataNodes = survey.countOf(HdfsRoles.DATA_NODE);
        for (Host nameNode : survey.hostsWith(HdfsRoles.NAME_NODE)) {
            Stream.concat(
                            survey.clients().values().stream(),
                            survey.hosts().stream().map(Host::conf))
                    .flatMap(conf -> conf.positive("dfs.replication").stream())
                    .forEach(copies -> replication(copies, nameNode.conf(), dataNodes, survey.grid(), problems));
            nameNode.conf()
                    .positive("dfs.namenode.replication.min")
                    .filter(least -> dataNodes > 0 && least.number() > dataNodes)
                    .ifPresent(least -> problems.error(
                            "replication",
                            least.place(),
                            "no file can be closed, because " + least + " and the grid has "
                                    + Phrases.count(dataNodes, "DataNode") + ". Lower it, or add DataNodes."));
            nameNode.conf()
                    .positive("dfs.namenode.safemode.min.datanodes")
                    .filter(least -> dataNodes > 0 && least.number() > dataNodes)
                    .ifPresent(least -> problems.error(
                            "replication",
                            least.place(),
                            "the NameNode stays in safe mode, because " + least + " and the grid has "
                                    + Phrases.count(dataNodes, "DataNode") + ". Lower it."));
        }
    }

    private static void replication(Amount copies, Conf nameNode, long dataNodes, Grid grid, Problems problems) {
        nameNode.positive("dfs.replication.max")
                .filter(copies::exceeds)
                .ifPresent(most -> problems.error(
                        "replication",
                        copies.placeWith(most),
                        "every write fails, because " + copies + " is above " + most
                                + ". Lower the first, or raise the second."));
        nameNode.positive("dfs.namenode.replication.min")
                .filter(least -> least.exceeds(copies))
                .ifPresent(least -> problems.error(
                        "replication",
                        copies.placeWith(least),
                        "every write fails, because " + copies + " is below " + least
                                + ". Raise the first, or lower the second."));
        if (dataNodes > 0 && copies.number() > dataNodes) {
            problems.warning(
                    "replication",
                    copies.value().isWritten() ? copies.place() : grid.place(),
                    "every block stays under-replicated, because " + copies + " and the grid has "
                            + Phrases.count(dataNodes, "DataNode") + ". Set it to " + dataNodes
                            + ", or add DataNodes.");
        }
    }
}
