package org.griddir.spi.importer;

import java.util.List;
import java.util.Optional;
import org.griddir.model.Bytes;
import org.griddir.model.Role;

/** What is needed to move a running installation of one service into the directory. */
public interface ImportRules {
    ImportRules NONE = new ImportRules() {};

    /** The masters that the conf dirs point to. One with no hosts, or with a role that the version lacks, is ignored. */
    default List<DetectedMaster> masters(ImportContext context) {
        return List.of();
    }

    /** The roles that the conf dirs show the grid's workers to have. */
    default List<Role> workerRoles(ImportContext context) {
        return List.of();
    }

    /** Why a grid that ran without the key behaves the same with its derived value, if it does. */
    default Optional<String> whyDerivedKeyIsHarmless(String key, boolean hadItsFile) {
        return Optional.empty();
    }

    /** Why a grid that ran without the file behaves the same with it, if it does. */
    default Optional<String> whyAddedFileIsHarmless(String name, Bytes content) {
        return Optional.empty();
    }
}
