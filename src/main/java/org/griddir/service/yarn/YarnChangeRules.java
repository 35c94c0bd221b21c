package org.griddir.service.yarn;

import org.griddir.spi.change.ChangeRules;

public final class YarnChangeRules implements ChangeRules {}
