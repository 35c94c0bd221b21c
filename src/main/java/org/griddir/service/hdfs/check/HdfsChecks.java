package org.griddir.service.hdfs.check;

import org.griddir.spi.check.Checks;

public final class HdfsChecks implements Checks {}
