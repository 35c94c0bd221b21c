package org.griddir.doctor;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.daemon.DaemonEnvironment;
import org.griddir.hadoop.JavaVersions;
import org.griddir.model.Place;
import org.griddir.model.Problems;
import org.griddir.os.ProgramResult;
import org.griddir.settings.HadoopHome;
import org.griddir.spi.daemon.HostConfig;

/** Whether the installed Hadoop is the grid's, and the daemons' Java is one that it runs on. */
record VersionChecks(HadoopHome home, Problems problems) {
    private static final Pattern JAVA_VERSION = Pattern.compile("version \"(?:1\\.)?(\\d{1,4})");

    void run(HostConfig config, List<DaemonEnvironment> daemons) {
        config.grid()
                .version()
                .filter(stated -> !(home.release() + ".").replace('-', '.').startsWith(stated.replace('-', '.') + "."))
                .ifPresent(stated -> problems.warning(
                        "hadoop-version",
                        Place.of(home.dir().toString()),
                        "this is Hadoop " + home.release() + ", and the grid says " + stated
                                + ". Install that, or correct hadoopVersion."));
        daemons.forEach(this::java);
    }

    private void java(DaemonEnvironment daemon) {
        ProgramResult said = daemon.javaVersion(home);
        Matcher version = JAVA_VERSION.matcher(said.output());
        JavaVersions fit = JavaVersions.of(home.version(), home.release());
        Place place = Place.of(daemon.daemon().name());
        String fix = " Name a Java " + fit + " in hadoopEnv: JAVA_HOME=...";
        if (!version.find()) {
            problems.error(
                    "java-version", place, "its JAVA_HOME has no java that " + daemon.userName() + " can run." + fix);
        } else if (Integer.parseInt(version.group(1)) < fit.oldest()) {
            problems.error(
                    "java-version",
                    place,
                    "Hadoop " + home.release() + " does not start on its Java " + version.group(1) + "." + fix);
        } else if (Integer.parseInt(version.group(1)) > fit.newest()) {
            problems.warning(
                    "java-version",
                    place,
                    "Hadoop " + home.release() + " is not supported on its Java " + version.group(1) + "." + fix);
        }
    }
}
