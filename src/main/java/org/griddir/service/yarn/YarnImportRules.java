package org.griddir.service.yarn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.model.Role;
import org.griddir.spi.importer.DetectedMaster;
import org.griddir.spi.importer.ImportContext;
import org.griddir.spi.importer.ImportRules;
import org.griddir.spi.importer.ImportedDir;

/** Finds the roles of YARN in the addresses of a grid's conf dirs. */
final class YarnImportRules implements ImportRules {
    private static final String PREFIX = "yarn.resourcemanager.";

    @Override
    public List<DetectedMaster> masters(ImportContext context) {
        List<DetectedMaster> masters = new ArrayList<>(
                context.separateMasters(YarnRoles.RESOURCE_MANAGER, YarnImportRules::resourceManagerAddresses));
        masters.add(new DetectedMaster(
                YarnRoles.HISTORY_SERVER, context.hostsInAnyDir(dir -> dir.list("mapreduce.jobhistory.address"))));
        return masters;
    }

    @Override
    public List<Role> workerRoles(ImportContext context) {
        return context.anyDirHas(YarnImportRules::resourceManagerAddresses)
                ? List.of(YarnRoles.NODE_MANAGER)
                : List.of();
    }

    @Override
    public Optional<String> whyDerivedKeyIsHarmless(String key, boolean hadItsFile) {
        if (key.equals(PREFIX + "ha.id")) {
            return Optional.of("Hadoop works it out from the host's address");
        }
        if (key.startsWith(CapacityQueues.PREFIX) && !hadItsFile) {
            return Optional.of("the capacity scheduler cannot start with no queue");
        }
        return Optional.empty();
    }

    private static List<String> resourceManagerAddresses(ImportedDir dir) {
        if (!dir.configuration().isTrue(PREFIX + "ha.enabled")) {
            return addressWithSuffix("", dir);
        }
        List<String> addresses = new ArrayList<>();
        for (String id : dir.list(PREFIX + "ha.rm-ids")) {
            addresses.addAll(addressWithSuffix("." + id, dir));
        }
        return addresses;
    }

    private static List<String> addressWithSuffix(String suffix, ImportedDir dir) {
        for (String key : List.of("address", "resource-tracker.address", "hostname")) {
            Optional<String> address = dir.value(PREFIX + key + suffix);
            if (address.isPresent()) {
                return List.of(address.get());
            }
        }
        Configuration configuration = dir.configuration();
        if (configuration.is("mapreduce.framework.name", "yarn")
                || !configuration.propertiesIn("yarn-site.xml").isEmpty()) {
            // Hadoop's default, with which a grid of one host runs.
            return List.of("0.0.0.0");
        }
        return List.of();
    }
}
