package org.griddir.service.hadoop;

import org.griddir.spi.change.ChangeRules;

public final class HadoopChangeRules implements ChangeRules {}
