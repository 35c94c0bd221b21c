package org.griddir.service.yarn.fleet;

import org.griddir.spi.fleet.Operations;

public final class YarnOperations implements Operations {}
