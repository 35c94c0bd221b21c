/**
 * How HDFS's daemons restart and retire with no block out of reach, and the canary's steps. It reads the output of Hadoop's
 * admin tools, and reaches hosts only through {@code spi.fleet}.
 */
@NullMarked
package org.griddir.service.hdfs.fleet;

import org.jspecify.annotations.NullMarked;
