package org.griddir.service.hdfs;

import org.griddir.spi.change.ChangeRules;

public final class HdfsChangeRules implements ChangeRules {}
