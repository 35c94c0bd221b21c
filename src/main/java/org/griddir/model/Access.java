package org.griddir.model;

import java.util.Optional;

/** Who may use a file: its permission bits, never set-id or sticky, and for a local file its owner. */
public record Access(int mode, Optional<Owner> owner) {
    public static final Access READABLE = of(0644);
    public static final Access EXECUTABLE = of(0755);

    public record Owner(int uid, int gid) {}

    public Access {
        if ((mode & ~0777) != 0) {
            throw new IllegalArgumentException("not plain permissions: " + Integer.toOctalString(mode));
        }
    }

    public static Access of(int mode) {
        return new Access(mode, Optional.empty());
    }
}
