package org.griddir.service.hadoop.check;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.hadoop.KeyFamilies;
import org.griddir.hadoop.Keys;
import org.griddir.model.Names;
import org.griddir.model.Problems;

/** Values that name a file or a folder, on the host or in one of Hadoop's file systems. */
final class PathRules {
    private static final Pattern LOCAL =
            Pattern.compile(".*[._-](dirs?|directory|path|file|file\\.name|keytab|location)|dfs\\.hosts(\\.exclude)?");
    private static final Pattern IN_FILE_SYSTEM = Pattern.compile(String.join(
            "|",
            "fs\\.(defaultFS|viewfs\\.mounttable\\..*\\.link(\\./.*|Fallback|MergeSlash))",
            "yarn\\.(.*\\.remote-app-log-dir|app\\.mapreduce\\.am\\.staging-dir|resourcemanager\\.fs\\.state-store\\.uri)",
            "yarn\\.(.*\\.fs-store\\.root-dir|timeline-service\\.entity-group-fs-store\\.\\w+-dir|sharedcache\\.root-dir)",
            "mapreduce\\.(jobhistory\\.(intermediate-)?done-dir|application\\.framework\\.path)",
            "mapreduce\\.jobtracker\\.(system|staging\\.root)\\.dir"));

    private static final Pattern SCHEME = Pattern.compile("([A-Za-z][\\w+.-]+):/");
    private static final Pattern WINDOWS =
            Pattern.compile("(?s)(\\[\\w+])?(file:)?/*[A-Za-z]:[/\\\\].*|\\\\\\\\.*|.*%[A-Z_]{3,}%.*");
    private static final Pattern SHELL_VARIABLE = Pattern.compile("\\$[A-Za-z_]\\w*|^~/");

    /** From Hadoop 2 on, a jar on the class path can bring a file system that no key names. */
    private static final List<String> SCHEMES = List.of(
            "file",
            "hdfs",
            "webhdfs",
            "swebhdfs",
            "viewfs",
            "har",
            "http",
            "https",
            "s3a",
            "wasb",
            "wasbs",
            "adl",
            "abfs",
            "abfss",
            "oss",
            "cosn",
            "swift",
            "gs",
            "o3fs",
            "ofs",
            "alluxio");

    private static final Set<String> DROPPED_SCHEMES = Set.of("s3", "s3n", "hftp", "hsftp");

    private PathRules() {}

    static boolean isPath(String key) {
        String latest = Keys.latestSpelling(key);
        return KeyFamilies.isInHadoopsNamespace(latest)
                && (LOCAL.matcher(latest).matches()
                        || IN_FILE_SYSTEM.matcher(latest).matches());
    }

    static void check(Value value, Configuration configuration, Problems problems) {
        if (!isPath(value.key())) {
            return;
        }
        if (value.items().stream().anyMatch(WINDOWS.asMatchPredicate())) {
            problems.warning(
                    "path", value.place(), value + " is a path of Windows. Write one for these hosts, from /.");
            return;
        }
        Matcher variable = SHELL_VARIABLE.matcher(value.trimmed());
        if (variable.find()) {
            problems.warning(
                    "path",
                    value.place(),
                    "no shell reads " + value + ", so " + variable.group()
                            + " stays as it is. Write the whole path out.");
        }
        Matcher scheme = SCHEME.matcher(value.trimmed());
        if (scheme.lookingAt()
                && IN_FILE_SYSTEM.matcher(Keys.latestSpelling(value.key())).matches()
                && !hasFileSystem(scheme.group(1), configuration)) {
            Optional<String> meant =
                    scheme.group(1).matches("s3n?") ? Optional.of("s3a") : Names.nearest(scheme.group(1), SCHEMES);
            problems.warning(
                    "path",
                    value.place(),
                    "Hadoop " + value.version() + " has no file system for " + value + ", unless a jar of yours brings"
                            + " one. Correct the scheme, or set fs." + scheme.group(1) + ".impl."
                            + meant.map(name -> " Did you mean " + name + "?").orElse(""));
        }
    }

    private static boolean hasFileSystem(String scheme, Configuration configuration) {
        if (configuration.text("fs." + scheme + ".impl").isPresent()) {
            return true;
        }
        return switch (configuration.version()) {
            case ONE -> false;
            case TWO -> SCHEMES.contains(scheme) || DROPPED_SCHEMES.contains(scheme);
            case THREE -> SCHEMES.contains(scheme);
        };
    }
}
