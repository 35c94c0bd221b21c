package org.griddir.service.yarn;

import org.griddir.spi.schema.Attributes;

public final class YarnAttributes implements Attributes {}
