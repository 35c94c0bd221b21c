package org.griddir.service.mr1.check;

import org.griddir.spi.check.Checks;

public final class Mr1Checks implements Checks {}
