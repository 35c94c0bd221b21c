package org.griddir.spi.daemon;

import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.model.HadoopVersion;
import org.griddir.service.hadoop.HadoopLauncher;

/** A call of one of Hadoop's scripts, less the {@code --config DIR} that comes first among its arguments. */
public record Launch(String script, List<String> arguments) {
    /** What Hadoop 1 asks about each name dir that exists, even an empty one. */
    public static final Pattern FORMAT_QUESTION =
            Pattern.compile("Re-format filesystem in ((?:(?!\\(Y or N\\)).)*) \\? \\(Y or N\\) $");

    public Launch {
        arguments = List.copyOf(arguments);
    }

    public static Launch fileSystemShell() {
        return of("hadoop", "fs");
    }

    /** Makes a folder in HDFS and those above it. */
    public static List<String> makeFolders(HadoopVersion version) {
        return version == HadoopVersion.ONE ? List.of("-mkdir") : List.of("-mkdir", "-p");
    }

    /** Removes a folder in HDFS and all in it, for good. */
    public static List<String> removeFolder(HadoopVersion version) {
        return version == HadoopVersion.ONE ? List.of("-rmr", "-skipTrash") : List.of("-rm", "-r", "-skipTrash");
    }

    /** The mode of a folder in HDFS in which anyone may write. Hadoop 1 has no sticky bit. */
    public static String sharedMode(HadoopVersion version) {
        return version == HadoopVersion.ONE ? "777" : "1777";
    }

    /** Never forced, so Hadoop itself refuses what holds data. Hadoop 1 asks the {@link #FORMAT_QUESTION} instead. */
    public static Launch format(HadoopVersion version, Supplier<String> clusterId) {
        Launch format = HadoopLauncher.HDFS.tool(version, "namenode", "-format");
        return HadoopFeature.HIGH_AVAILABILITY.isIn(version)
                ? format.with("-clusterid", clusterId.get(), "-nonInteractive")
                : format;
    }

    public Launch with(String... more) {
        return with(List.of(more));
    }

    public Launch with(List<String> more) {
        return new Launch(
                script, Stream.concat(arguments.stream(), more.stream()).toList());
    }

    private static Launch of(String script, String... arguments) {
        return new Launch(script, List.of(arguments));
    }
}
