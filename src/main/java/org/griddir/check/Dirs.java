package org.griddir.check;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.griddir.config.Value;
import org.griddir.service.hadoop.HadoopLauncher;
import org.griddir.service.hdfs.HdfsStorage;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.StorageKey;

/** The list of local folders that one key gives one daemon. */
record Dirs(Daemon daemon, StorageKey kind, Value value) {
    private static final Pattern PREFIX = Pattern.compile("^(\\[\\w*]\\s*)?(file:(//(?=/))?)?");

    static List<Dirs> allOf(Host host) {
        List<Dirs> all = new ArrayList<>();
        for (Daemon daemon : host.config().daemons()) {
            for (StorageKey kind : daemon.storage()) {
                String key = host.conf().ownForm(kind.key(host.version()));
                // Edits lie with the image unless they are given dirs of their own.
                host.conf()
                        .partly(key, daemon.usualUser())
                        .filter(value -> value.isWritten() || !key.contains("edits.dir") || kind == HdfsStorage.JOURNAL)
                        .ifPresent(value -> all.add(new Dirs(daemon, kind, value)));
            }
        }
        return all;
    }

    /** Each item as Hadoop parts the list. */
    List<String> items() {
        return StorageKey.locations(value.text(), value.version()).stream()
                .map(StorageKey.Location::text)
                .toList();
    }

    /** The item without its storage type, its scheme and spare slashes. */
    static String pathOf(String item) {
        return PREFIX.matcher(item.strip())
                .replaceFirst("")
                .replaceAll("/+", "/")
                .replaceFirst("(?<=.)/$", "");
    }

    List<String> paths() {
        return items().stream().map(Dirs::pathOf).toList();
    }

    /** Whether it holds what HDFS cannot make again, as opposed to tasks' scratch files and logs. */
    boolean mustLast() {
        return daemon.launcher() == HadoopLauncher.HDFS;
    }
}
