/** The rules by which {@code check} judges what a grid gives this service. */
@NullMarked
package org.griddir.service.hdfs.check;

import org.jspecify.annotations.NullMarked;
