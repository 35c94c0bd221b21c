package org.griddir.service.hdfs.fleet;

import org.griddir.spi.fleet.Operations;

public final class HdfsOperations implements Operations {}
