package org.griddir.spi.daemon;

/** The files, among the pid dirs, through which the topology script and {@code griddir watch} talk. */
public final class RackMarks {
    /** In a user's pid dir: where the script marks each host that its map lacks. */
    public static final String FOLDER = "unknown-hosts";

    /** Its time is that of the last poll of the directory. */
    public static final String LAST_POLL = "watch.time";

    public static final String WATCH_PID = "watch.pid";

    private RackMarks() {}
}
