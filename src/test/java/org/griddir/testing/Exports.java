package org.griddir.testing;

/** Makes an export from a directory comparable with one from a file. */
public final class Exports {
    private Exports() {}

    /** Without the comments that record revisions. */
    public static String withoutMarks(Run export) {
        return export.out().replaceAll("(?m)^# griddir export .*\n", "");
    }
}
