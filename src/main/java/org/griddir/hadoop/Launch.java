package org.griddir.hadoop;

import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A call of one of Hadoop's scripts, less the {@code --config DIR} that comes first among its arguments. */
public record Launch(String script, List<String> arguments) {
    /** What Hadoop 1 asks about each name dir that exists, even an empty one. */
    public static final Pattern FORMAT_QUESTION =
            Pattern.compile("Re-format filesystem in ((?:(?!\\(Y or N\\)).)*) \\? \\(Y or N\\) $");

    public Launch {
        arguments = List.copyOf(arguments);
    }

    public static Launch start(Daemon daemon, HadoopVersion version) {
        return switch (version) {
            case ONE -> of("hadoop-daemon.sh", "start", daemon.label());
            case TWO -> of(startScriptOfTwo(daemon.service()), "start", daemon.label());
            case THREE -> of(daemon.service().label(), "--daemon", "start", daemon.label());
        };
    }

    /** A subcommand of {@code hdfs}, {@code mapred} or {@code yarn}, for all of which Hadoop 1 has one script. */
    public static Launch tool(Daemon.Service service, HadoopVersion version, String... arguments) {
        return of(version == HadoopVersion.ONE ? "hadoop" : service.label(), arguments);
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
        Launch format = tool(Daemon.Service.HDFS, version, "namenode", "-format");
        return version.hasHighAvailability() ? format.with("-clusterid", clusterId.get(), "-nonInteractive") : format;
    }

    /** The variable that names the daemon's log dir where it is set; otherwise {@code HADOOP_LOG_DIR} does. */
    public static String logDirVariable(Daemon daemon) {
        return daemon == Daemon.HISTORY_SERVER
                ? "HADOOP_MAPRED_LOG_DIR"
                : daemon.service() == Daemon.Service.YARN ? "YARN_LOG_DIR" : "HADOOP_LOG_DIR";
    }

    /** The files of the conf dir that the daemon's scripts source, in order. */
    public static List<String> environmentFiles(Daemon daemon, HadoopVersion version) {
        return version == HadoopVersion.ONE
                ? List.of("hadoop-env.sh")
                : List.of("hadoop-env.sh", daemon.service().label() + "-env.sh");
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

    private static String startScriptOfTwo(Daemon.Service service) {
        return switch (service) {
            case HDFS -> "hadoop-daemon.sh";
            case YARN -> "yarn-daemon.sh";
            case MAPRED -> "mr-jobhistory-daemon.sh";
        };
    }
}
