package org.griddir.service.mr1;

import org.griddir.spi.client.ClientSupport;

public final class Mr1ClientSupport implements ClientSupport {}
