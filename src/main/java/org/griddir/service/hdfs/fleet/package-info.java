/** How the desk restarts, retires and proves the daemons of one service. */
@NullMarked
package org.griddir.service.hdfs.fleet;

import org.jspecify.annotations.NullMarked;
