package org.griddir.service.yarn.host;

import org.griddir.spi.host.Lifecycles;

public final class YarnLifecycles implements Lifecycles {}
