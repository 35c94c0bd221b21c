/** What a host does for the daemons of MapReduce on Hadoop 1. */
@NullMarked
package org.griddir.service.mr1.host;

import org.jspecify.annotations.NullMarked;
