package org.griddir.service.hdfs;

import org.griddir.spi.importer.ImportRules;

public final class HdfsImportRules implements ImportRules {}
