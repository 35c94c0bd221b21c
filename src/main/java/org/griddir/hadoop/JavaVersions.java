package org.griddir.hadoop;

import org.griddir.model.HadoopVersion;

/** The Java versions that a release of Hadoop supports. */
public record JavaVersions(int oldest, int newest) {
    /** For a full version, such as {@code 3.4.1}. */
    public static JavaVersions of(HadoopVersion version, String release) {
        int minor = Integer.parseInt(release.split("\\D+", 3)[1]);
        return switch (version) {
            case ONE -> new JavaVersions(6, 8);
            case TWO -> new JavaVersions(minor < 7 ? 6 : 7, 8);
            case THREE ->
                minor < 3 ? new JavaVersions(8, 8) : minor < 5 ? new JavaVersions(8, 11) : new JavaVersions(17, 17);
        };
    }

    @Override
    public String toString() {
        return oldest == newest ? Integer.toString(oldest) : oldest + " to " + newest;
    }
}
