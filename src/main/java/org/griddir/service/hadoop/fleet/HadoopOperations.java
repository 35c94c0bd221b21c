package org.griddir.service.hadoop.fleet;

import org.griddir.spi.fleet.Operations;

public final class HadoopOperations implements Operations {}
