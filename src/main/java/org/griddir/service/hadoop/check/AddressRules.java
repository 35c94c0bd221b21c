package org.griddir.service.hadoop.check;

import java.util.Optional;
import java.util.regex.Pattern;
import org.griddir.config.Value;
import org.griddir.hadoop.Address;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.hadoop.KeyFamilies;
import org.griddir.hadoop.Keys;
import org.griddir.model.HadoopVersion;
import org.griddir.model.NetworkNames;
import org.griddir.model.Problems;

/** The form of the addresses on which daemons listen. Keys stand as Hadoop 2 spells them. */
final class AddressRules {
    private static final Pattern ADDRESS_KEY = Pattern.compile(
            "(dfs\\.(name|data|journal)node|yarn\\.(resource|node)manager|mapreduce\\.(jobhistory|jobtracker|tasktracker))\\.(?!zk)([\\w.-]*[.-])?address"
                    + "|mapred\\.(job|task)\\.tracker\\.(http|report)\\.address|yarn\\.(resource|node)manager\\.hostname|fs\\.defaultFS");
    private static final Pattern NEEDS_PORT = Pattern.compile(
            "(dfs|mapred|mapreduce\\.(job|task)tracker)\\.(?!namenode\\.(service|lifeline\\.)?rpc|.*https).*");
    private static final Pattern WEB = Pattern.compile(".*\\.(http|https|webapp)[.-].*");
    /** A file system other than HDFS has an authority of its own kind, or none. */
    private static final Pattern OTHER_FILE_SYSTEM = Pattern.compile("(?i)(?!hdfs:|https?:)[a-z][\\w+.-]*:/.*");

    private static final int HIGHEST_PORT = 65535;

    private AddressRules() {}

    static void check(Value value, Problems problems) {
        String base = KeyFamilies.base(value.key(), value.version());
        String key = Keys.spell(base, HadoopVersion.TWO);
        if (!HadoopKeys.isHeeded(base, value.version())
                || !ADDRESS_KEY.matcher(key).matches()) {
            return;
        }
        boolean isFileSystem = key.equals(MasterKeys.DEFAULT_FS);
        if (value.trimmed().equals("local")
                || (isFileSystem && OTHER_FILE_SYSTEM.matcher(value.trimmed()).matches())) {
            return;
        }
        Optional<Address> address = value.address();
        if (address.isEmpty()) {
            String form = isFileSystem ? "hdfs://host:port" : "host:port";
            problems.error("address", value.place(), "Hadoop cannot read " + value + ". Write " + form + ".");
            return;
        }
        Optional<String> invalid = NetworkNames.whyInvalid(address.get().host());
        if (invalid.isPresent()) {
            problems.error(
                    "host-name",
                    value.place(),
                    "Hadoop finds no host in " + value + ", because the name " + invalid.get()
                            + ". Use a name of letters, digits, hyphens and dots.");
        }
        // YARN's web addresses, which follow from its host names, have a stricter rule.
        if (address.get().host().startsWith("[") && !key.matches(".*\\.(webapp\\..*|hostname)")) {
            problems.warning(
                    "address",
                    value.place(),
                    value + " is an IPv6 address, and Hadoop's scripts start Java with IPv4 alone. Use a host name.");
        }
        Optional<String> fault = faultOf(key, value, address.get());
        if (fault.isPresent()) {
            problems.error("address", value.place(), value + " " + fault.get());
        }
    }

    private static Optional<String> faultOf(String key, Value value, Address address) {
        if (address.port().orElse(0) > HIGHEST_PORT) {
            return Optional.of("has a port above " + HIGHEST_PORT + ". Choose a lower one.");
        }
        if (!value.text().equals(value.trimmed()) && !HadoopFeature.TRIMMING.isIn(value.version())) {
            return Optional.of("has spaces around it, which Hadoop " + value.version()
                    + " takes for part of the address. Remove them.");
        }
        if (key.endsWith("hostname") && !value.trimmed().equals(address.host())) {
            return Optional.of(
                    "must be a host alone, because Hadoop adds each port to it. Write " + address.host() + ".");
        }
        if (key.equals(MasterKeys.DEFAULT_FS) && value.trimmed().startsWith("http")) {
            return Optional.of("is a web address, not a file system. Write hdfs://" + address + ".");
        }
        if (value.text().contains("/") && WEB.matcher(key).matches()) {
            return Optional.of(
                    "is a URL, and Hadoop puts a second http:// before it: the daemon starts, but checkpoints,"
                            + " fsck and links fail. Write " + address + ".");
        }
        if (address.port().isEmpty() && NEEDS_PORT.matcher(key).matches()) {
            return Optional.of("has no port, and Hadoop assumes none for this key. Write " + address + ":PORT.");
        }
        return Optional.empty();
    }
}
