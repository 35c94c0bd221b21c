package org.griddir.service.mr1;

import org.griddir.spi.importer.ImportRules;

public final class Mr1ImportRules implements ImportRules {}
