package org.griddir.service.hdfs.host;

import org.griddir.spi.host.Lifecycles;

public final class HdfsLifecycles implements Lifecycles {}
