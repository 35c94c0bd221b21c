/** What a host does for the daemons of HDFS: formatting, the first boot of a new file system, rollback and reloading. */
@NullMarked
package org.griddir.service.hdfs.host;

import org.jspecify.annotations.NullMarked;
