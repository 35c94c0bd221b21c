package org.griddir.service.hadoop;

import org.griddir.spi.schema.Attributes;

public final class HadoopAttributes implements Attributes {}
