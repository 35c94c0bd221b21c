package org.griddir.hadoop;

import java.util.regex.Pattern;
import org.griddir.model.HadoopVersion;

/** The keys that make the process which reads them run a program, or load code that is not on its class path. */
public final class CommandKeys {
    // Old names are listed too, because a key with a suffix is in no table of spellings.
    private static final String NAMES = String.join(
            "|",
            "dfs\\.ha\\.fencing",
            "hadoop\\.kerberos\\.kinit\\.command",
            "(net\\.)?topology\\.(dependency\\.)?script\\.file\\.name",
            "dfs\\.network\\.script",
            "fs\\.azure\\.shellkeyprovider\\.script",
            // The local job runner starts these on the client.
            "(hadoop|mapreduce)\\.pipes\\.executable",
            "stream\\.(map|combine|reduce)\\.streamprocessor",
            "stream\\.addenvironment",
            // It also puts these jars on its class path, and links these files into its working directory.
            "tmp(jars|files|archives)",
            "mapreduce\\.job\\.(classpath|cache)\\.(files|archives)",
            "mapreduce\\.job\\.cache\\.sharedcache",
            // The path of a native library.
            "io\\.compression\\.codec\\.bzip2\\.library",
            // Hive starts its child processes through these.
            "(hadoop|yarn)\\.bin\\.path",
            ".*\\.script\\.(path|args|opts)",
            "mapreduce\\.tasktracker\\.task-controller\\.exe",
            "yarn\\.nodemanager\\..*\\.(cmd|exec-name|device-discovery-script|path-to-discovery-executables)",
            "yarn\\.nodemanager\\.(linux-container-executor|elastic-memory-control\\.oom-listener)\\.path");

    /** A suffix names a nameservice, a NameNode or an account. */
    private static final Pattern KEYS = Pattern.compile("(?s)(" + NAMES + ")(\\..*)?");

    private CommandKeys() {}

    /** Takes the key in any spelling. */
    public static boolean contains(String key) {
        return KEYS.matcher(Keys.spell(key, HadoopVersion.THREE)).matches();
    }
}
