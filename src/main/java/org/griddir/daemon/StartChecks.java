package org.griddir.daemon;

import java.util.List;
import java.util.Optional;
import org.griddir.model.Failure;
import org.griddir.os.UnixUser;
import org.griddir.service.hdfs.HdfsAddresses;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;

/** What keeps a daemon from starting and can be seen beforehand, so that a restart need not stop it first. */
record StartChecks(Settings settings, HostConfig config, Storage storage, Safeguards safeguards) {
    /**
     * @param refusal why it must not start
     * @param isNewNameNode whether all that it lacks is its first format
     */
    record Obstacle(String refusal, boolean isNewNameNode) {}

    Optional<Obstacle> obstacleTo(Daemon daemon, UnixUser user, List<String> arguments) {
        Optional<String> dropped = safeguards.droppedStorageOf(daemon);
        if (dropped.isPresent()) {
            return Optional.of(new Obstacle(dropped.get(), false));
        }
        if (daemon != HdfsDaemons.NAME_NODE) {
            return Optional.empty();
        }
        NameDirs dirs = new NameDirs(new LocalKeys(config.configuration()), storage, user);
        Optional<String> unmounted = dirs.unmounted();
        if (unmounted.isPresent()) {
            return Optional.of(new Obstacle(unmounted.get(), false));
        }
        if (dirs.areBlank() && arguments.stream().noneMatch("-importCheckpoint"::equalsIgnoreCase)) {
            return Optional.of(unformatted(dirs));
        }
        return Optional.empty();
    }

    private Obstacle unformatted(NameDirs dirs) {
        String empty = "there is nothing in " + dirs.listed();
        KnownNamespace namespace = new KnownNamespace(settings, config, safeguards);
        Optional<String> sign;
        try {
            sign = namespace.find();
        } catch (Failure outage) {
            return new Obstacle(
                    empty + ", and the directory cannot tell whether its namespace is elsewhere: "
                            + outage.getMessage(),
                    false);
        }
        if (sign.isEmpty()) {
            return new Obstacle(
                    "it is not formatted: " + empty + ". If this is a new NameNode, run: griddir format", true);
        }
        String refusal = empty + ", but its nameservice has a namespace: " + sign.get() + ". " + KnownNamespace.REMEDY;
        if (namespace.inOldNameDirs().isEmpty()
                && !new HdfsAddresses(dirs.keys().properties()).partners().isEmpty()) {
            refusal += " While its partner runs, griddir format copies the partner's.";
        }
        return new Obstacle(refusal, false);
    }
}
