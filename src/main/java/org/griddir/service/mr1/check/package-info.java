/** The rules of {@code check} for MapReduce on Hadoop 1. It is pure. */
@NullMarked
package org.griddir.service.mr1.check;

import org.jspecify.annotations.NullMarked;
