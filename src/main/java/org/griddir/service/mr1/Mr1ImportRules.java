package org.griddir.service.mr1;

import java.util.List;
import org.griddir.model.Role;
import org.griddir.spi.importer.DetectedMaster;
import org.griddir.spi.importer.ImportContext;
import org.griddir.spi.importer.ImportRules;
import org.griddir.spi.importer.ImportedDir;

/** Finds JobTrackers and TaskTrackers in the addresses of a grid's conf dirs. */
final class Mr1ImportRules implements ImportRules {
    @Override
    public List<DetectedMaster> masters(ImportContext context) {
        return context.separateMasters(Mr1Roles.JOB_TRACKER, Mr1ImportRules::jobTrackerAddress);
    }

    @Override
    public List<Role> workerRoles(ImportContext context) {
        return context.anyDirHas(Mr1ImportRules::jobTrackerAddress) ? List.of(Mr1Roles.TASK_TRACKER) : List.of();
    }

    private static List<String> jobTrackerAddress(ImportedDir dir) {
        String address = dir.value(JobTrackerDerivation.ADDRESS).orElse("local");
        return address.equals("local") ? List.of() : List.of(address);
    }
}
