/** All that griddir knows of YARN, and of MapReduce on it. */
@NullMarked
package org.griddir.service.yarn;

import org.jspecify.annotations.NullMarked;
