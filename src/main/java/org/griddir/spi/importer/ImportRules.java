package org.griddir.spi.importer;

/** How one service shows in the conf dirs of a grid that is moving in. */
public interface ImportRules {
    ImportRules NONE = new ImportRules() {};
}
