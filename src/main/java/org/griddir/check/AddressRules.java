package org.griddir.check;

import java.util.Optional;
import java.util.regex.Pattern;
import org.griddir.config.Value;
import org.griddir.hadoop.Address;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.hadoop.KeyFamilies;
import org.griddir.hadoop.Keys;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Problems;
import org.griddir.service.mr1.Mr1Roles;

/** The form of the addresses on which daemons listen. Keys stand as Hadoop 2 spells them. */
final class AddressRules {
    private static final Pattern ADDRESS_KEY = Pattern.compile(
            "(dfs\\.(name|data|journal)node|yarn\\.(resource|node)manager|mapreduce\\.(jobhistory|jobtracker|tasktracker))\\.(?!zk)([\\w.-]*[.-])?address"
                    + "|mapred\\.(job|task)\\.tracker\\.(http|report)\\.address|yarn\\.(resource|node)manager\\.hostname|fs\\.defaultFS");
    private static final Pattern NEEDS_PORT = Pattern.compile(
            "(dfs|mapred|mapreduce\\.(job|task)tracker)\\.(?!namenode\\.(service|lifeline\\.)?rpc|.*https).*");
    private static final Pattern WEB = Pattern.compile(".*\\.(http|https|webapp)[.-].*");
    private static final int HIGHEST_PORT = 65535;

    private AddressRules() {}

    static void form(Value value, Problems problems) {
        HadoopVersion version = value.version();
        String base = KeyFamilies.base(value.key(), version);
        String key = Keys.spell(base, HadoopVersion.TWO);
        boolean heeded = Keys.known(version).contains(base)
                && (version.has(Mr1Roles.JOB_TRACKER) || !KeyFamilies.isForTrackersOnly(key));
        if (!heeded
                || !ADDRESS_KEY.matcher(key).matches()
                || namesNoHost(key, value.text().strip())) {
            return;
        }
        Optional<Address> address = Address.parse(value.text());
        if (address.isEmpty()) {
            problems.error(
                    "address",
                    value.place(),
                    "Hadoop cannot read " + value + ". Write "
                            + (key.equals("fs.defaultFS") ? "hdfs://host:port." : "host:port."));
            return;
        }
        HostNames.flawOf(address.get().host())
                .ifPresent(flaw -> problems.error(
                        "host-name",
                        value.place(),
                        "Hadoop finds no host in " + value + ", because the name " + flaw
                                + ". Use a name of letters, digits, hyphens and dots."));
        fault(key, value, address.get())
                .ifPresent(fault -> problems.error("address", value.place(), value + " " + fault));
    }

    /** A file system other than HDFS has an authority of its own kind, or none. */
    private static boolean namesNoHost(String key, String text) {
        return text.equals("local")
                || (key.equals("fs.defaultFS") && text.matches("(?i)(?!hdfs:|https?:)[a-z][\\w+.-]*:/.*"));
    }

    private static Optional<String> fault(String key, Value value, Address address) {
        String text = value.text();
        if (address.port().orElse(0) > HIGHEST_PORT) {
            return Optional.of("has a port above " + HIGHEST_PORT + ". Choose a lower one.");
        }
        if (!text.equals(text.strip()) && !HadoopFeature.TRIMMING.isIn(value.version())) {
            return Optional.of("has blanks around it, which Hadoop " + value.version()
                    + " takes for part of the address. Remove them.");
        }
        if (key.endsWith("hostname") && !text.strip().equals(address.host())) {
            return Optional.of(
                    "must be a host alone, because Hadoop adds each port to it. Write " + address.host() + ".");
        }
        if (key.equals("fs.defaultFS") && text.strip().startsWith("http")) {
            return Optional.of("is a web address, not a file system. Write hdfs://" + address + ".");
        }
        if (text.contains("/") && WEB.matcher(key).matches()) {
            return Optional.of(
                    "is a URL, and Hadoop puts a second http:// before it: the daemon starts, but checkpoints, fsck and links fail. Write "
                            + address + ".");
        }
        return address.port().isEmpty() && NEEDS_PORT.matcher(key).matches()
                ? Optional.of("has no port, and Hadoop assumes none for this key. Write " + address + ":PORT.")
                : Optional.empty();
    }
}
