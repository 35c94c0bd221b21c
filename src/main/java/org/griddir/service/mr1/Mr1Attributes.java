package org.griddir.service.mr1;

import org.griddir.spi.schema.Attributes;

public final class Mr1Attributes implements Attributes {}
