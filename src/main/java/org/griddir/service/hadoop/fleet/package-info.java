/** What the HA pairs of HDFS and YARN have in common during a roll. It reaches hosts only through {@code spi.fleet}. */
@NullMarked
package org.griddir.service.hadoop.fleet;

import org.jspecify.annotations.NullMarked;
