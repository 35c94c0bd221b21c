package org.griddir.service.hdfs;

import org.griddir.spi.schema.Attributes;

public final class HdfsAttributes implements Attributes {}
