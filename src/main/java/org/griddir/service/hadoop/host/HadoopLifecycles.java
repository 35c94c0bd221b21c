package org.griddir.service.hadoop.host;

import org.griddir.spi.host.Lifecycles;

public final class HadoopLifecycles implements Lifecycles {}
