/** What the daemons of all of Hadoop's projects need on a host: admin tools, refreshes and manual failover. */
@NullMarked
package org.griddir.service.hadoop.host;

import org.jspecify.annotations.NullMarked;
