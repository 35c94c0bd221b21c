package org.griddir.service.hadoop;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.griddir.config.Configuration;
import org.griddir.config.Layer;
import org.griddir.config.Property;
import org.griddir.hadoop.Address;
import org.griddir.hadoop.KeyPattern;
import org.griddir.hadoop.Keys;
import org.griddir.model.Bytes;
import org.griddir.model.ConfigFile;
import org.griddir.model.HadoopVersion;
import org.griddir.model.HostSet;
import org.griddir.model.NetworkNames;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostLists;
import org.griddir.spi.resolve.NameService;
import org.griddir.spi.resolve.Resolution;

/** Puts hosts' canonical names where Hadoop compares names as text: in host lists, and in Kerberos principals. */
public record CanonicalNames(Resolution resolution) {
    /** The addresses from which masters make the {@code _HOST} of their own and each other's principals. */
    private static final KeyPattern LOGIN_ADDRESSES = KeyPattern.of(
            "dfs\\.namenode\\.(rpc|servicerpc|https?|secondary\\.https?)-address(\\..+)?",
            "dfs\\.journalnode\\.(rpc|https?)-address",
            "yarn\\.resourcemanager\\.(hostname|(webapp\\.(https\\.)?)?address)(\\..+)?",
            "mapreduce\\.jobhistory\\.(webapp\\.(https\\.)?)?address",
            "mapreduce\\.jobtracker\\.address");

    /** A worker registers under its canonical name. Only a NameNode since Hadoop 2 looks up the names in its lists. */
    void extendHostLists() {
        Set<String> files = new TreeSet<>();
        for (Daemon daemon : resolution.daemons()) {
            if (daemon.hostLists().isPresent()
                    && (daemon.role().isJobMaster() || resolution.version() == HadoopVersion.ONE)) {
                HostLists lists = daemon.hostLists().get();
                files.addAll(lists.filesIn(resolution.configuration()));
                files.addAll(List.of(lists.filePrefix() + ".include", lists.filePrefix() + ".exclude"));
            }
        }
        for (String name : files) {
            resolution.derivedFiles().computeIfPresent(name, (same, list) -> extended(list));
        }
    }

    /** Adds the domain to short names in those addresses, on a master whose principal has {@code _HOST}. */
    public void qualifyAddresses() {
        if (!logsInAsMaster()) {
            return;
        }
        for (Property property : resolution.configuration().properties()) {
            if (property.layer() != Layer.LOCAL
                    && !property.value().contains("/")
                    && LOGIN_ADDRESSES.matches(Keys.latestSpelling(property.key()))) {
                Address.parse(property.value())
                        .flatMap(this::qualified)
                        .ifPresent(full -> resolution.builder().replace(property.withValue(full.toString())));
            }
        }
    }

    /** The address with its host's domain, if it lacks that and this host makes principals from it. */
    public Optional<Address> qualified(Address address) {
        String host = address.host();
        if (!logsInAsMaster() || host.contains(".") || !needsLookUp(host)) {
            return Optional.empty();
        }
        NameService.Answer answer = resolution.names().lookUp(List.of(host)).get(host);
        if (answer == null
                || !answer.canonicalName().toLowerCase(Locale.ROOT).startsWith(host.toLowerCase(Locale.ROOT) + ".")) {
            return Optional.empty();
        }
        return Optional.of(new Address(answer.canonicalName(), address.port()));
    }

    private boolean logsInAsMaster() {
        Configuration configuration = resolution.configuration();
        for (Daemon daemon : resolution.daemons()) {
            if (daemon.role().isMaster() && daemon.login().isPresent() && HadoopCommon.usesKerberos(configuration)) {
                String key = configuration.ownKey(daemon.login().get().principalKey());
                if (configuration.isSet(key)
                        && configuration.text(key).orElse("").contains("/_HOST")) {
                    return true;
                }
            }
        }
        return false;
    }

    private ConfigFile extended(ConfigFile list) {
        List<String> listed = list.content().lossyText().lines().toList();
        Map<String, NameService.Answer> answers = resolution
                .names()
                .lookUp(listed.stream().filter(CanonicalNames::needsLookUp).toList());
        Set<String> names = new LinkedHashSet<>();
        for (String name : listed) {
            names.add(name);
            NameService.Answer answer = answers.get(name);
            if (answer == null || isAnotherHost(answer.canonicalName(), name)) {
                continue;
            }
            names.add(answer.canonicalName());
            // The worker may know itself by a longer name than its master does. Both lead to the address.
            if (!name.contains(".") || !name.equals(answer.canonicalName())) {
                names.add(answer.address());
            }
        }
        StringBuilder text = new StringBuilder();
        names.forEach(name -> text.append(name).append('\n'));
        return new ConfigFile(list.name(), Bytes.of(text.toString()), list.access(), list.origin());
    }

    /** A retired host's name may still lead to an address that another host has taken. */
    private boolean isAnotherHost(String canonicalName, String name) {
        String label = NetworkNames.shortName(canonicalName);
        HostSet hosts = resolution.masters().allHosts();
        return (hosts.contains(canonicalName) || hosts.contains(label))
                && !label.equalsIgnoreCase(NetworkNames.shortName(name));
    }

    private static boolean needsLookUp(String name) {
        return HostSet.isPlainName(name) && !NetworkNames.isLoopback(name) && !NetworkNames.isWildcard(name);
    }
}
