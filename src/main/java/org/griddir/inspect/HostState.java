package org.griddir.inspect;

import java.util.Locale;

/** What a host said of its daemons when it was asked. */
public enum HostState {
    CURRENT,
    /** A daemon runs on older settings. */
    STALE,
    /** A daemon does not run. */
    DOWN,
    /** It did not answer. */
    SILENT;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
