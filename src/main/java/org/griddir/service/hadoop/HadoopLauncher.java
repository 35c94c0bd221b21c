package org.griddir.service.hadoop;

import java.util.List;
import java.util.Locale;
import org.griddir.config.ConfLayout;
import org.griddir.model.HadoopVersion;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.Launch;
import org.griddir.spi.daemon.Launcher;

/** The scripts of one of Hadoop's projects. Hadoop 1 has one set for all. */
public enum HadoopLauncher implements Launcher {
    HDFS("hadoop-daemon.sh", "HADOOP_LOG_DIR"),
    MAPRED("mr-jobhistory-daemon.sh", "HADOOP_MAPRED_LOG_DIR"),
    YARN("yarn-daemon.sh", "YARN_LOG_DIR");

    private final String startScriptOfTwo;
    private final String logDirVariable;

    HadoopLauncher(String startScriptOfTwo, String logDirVariable) {
        this.startScriptOfTwo = startScriptOfTwo;
        this.logDirVariable = logDirVariable;
    }

    /** The project's command. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public Launch start(Daemon daemon, HadoopVersion version) {
        return switch (version) {
            case ONE -> new Launch("hadoop-daemon.sh", List.of("start", daemon.name()));
            case TWO -> new Launch(startScriptOfTwo, List.of("start", daemon.name()));
            case THREE -> new Launch(label(), List.of("--daemon", "start", daemon.name()));
        };
    }

    @Override
    public Launch tool(HadoopVersion version, String... arguments) {
        return new Launch(version == HadoopVersion.ONE ? "hadoop" : label(), List.of(arguments));
    }

    @Override
    public List<String> environmentFiles(HadoopVersion version) {
        if (version == HadoopVersion.ONE) {
            return List.of(ConfLayout.ENV_SCRIPT);
        }
        return List.of(ConfLayout.ENV_SCRIPT, label() + "-env.sh");
    }

    @Override
    public String logDirVariable(HadoopVersion version) {
        return version == HadoopVersion.ONE ? HDFS.logDirVariable : logDirVariable;
    }
}
