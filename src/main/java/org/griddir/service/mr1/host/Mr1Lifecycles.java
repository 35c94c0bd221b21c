package org.griddir.service.mr1.host;

import org.griddir.spi.host.Lifecycles;

public final class Mr1Lifecycles implements Lifecycles {}
