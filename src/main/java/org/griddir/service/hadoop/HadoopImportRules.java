package org.griddir.service.hadoop;

import org.griddir.spi.importer.ImportRules;

public final class HadoopImportRules implements ImportRules {}
