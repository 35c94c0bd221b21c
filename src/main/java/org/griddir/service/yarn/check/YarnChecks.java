package org.griddir.service.yarn.check;

import org.griddir.spi.check.Checks;

public final class YarnChecks implements Checks {}
