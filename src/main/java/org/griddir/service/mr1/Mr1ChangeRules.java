package org.griddir.service.mr1;

import org.griddir.spi.change.ChangeRules;

public final class Mr1ChangeRules implements ChangeRules {}
