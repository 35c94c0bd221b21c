package org.griddir.service.yarn;

import org.griddir.spi.client.ClientSupport;

public final class YarnClientSupport implements ClientSupport {}
