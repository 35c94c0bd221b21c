package org.griddir.service.mr1.fleet;

import org.griddir.spi.fleet.Operations;

public final class Mr1Operations implements Operations {}
