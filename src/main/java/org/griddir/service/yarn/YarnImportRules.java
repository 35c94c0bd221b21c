package org.griddir.service.yarn;

import org.griddir.spi.importer.ImportRules;

public final class YarnImportRules implements ImportRules {}
