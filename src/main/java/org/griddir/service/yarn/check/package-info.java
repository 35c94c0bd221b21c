/** The rules of {@code check} for YARN and for MapReduce on it. It is pure. */
@NullMarked
package org.griddir.service.yarn.check;

import org.jspecify.annotations.NullMarked;
