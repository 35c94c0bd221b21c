package org.griddir.service.hdfs;

import org.griddir.spi.client.ClientSupport;

public final class HdfsClientSupport implements ClientSupport {}
