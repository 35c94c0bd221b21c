package org.griddir.service.hadoop;

import org.griddir.spi.client.ClientSupport;

public final class HadoopClientSupport implements ClientSupport {}
