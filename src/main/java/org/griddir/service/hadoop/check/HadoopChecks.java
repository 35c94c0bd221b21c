package org.griddir.service.hadoop.check;

import org.griddir.spi.check.Checks;

public final class HadoopChecks implements Checks {}
